# A courier who looks back must be tailed past a sentry.
coins: 0
ambient: 0.2
kinds: {courier: {tree: courier.tree.yaml, side: civilians, carries: [], sight: {range: 6}}}
goals: [{kind: tail, target: Boy, for: 30s}]
map: |
  ##########################
  #P.......................#
  #........................#
  #...######c.....######...#
  #...######......######...#
  #........................#
  #E.......................#
  ##########################
guards:
  - {name: Boy, kind: courier, patrol: [[8, 2], [23, 2], [23, 5], [2, 5], [2, 2]]}
  - {at: [13, 4], facing: north, sight: {range: 4, angle: 50}}
