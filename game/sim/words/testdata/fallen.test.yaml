# A body is told by its kind, and only while it is in sight.
level:
  map: |
    ####################
    #..................#
    #..................#
    #..................#
    ####################
    #P.................#
    ####################
  guards:
    - {name: Owner, at: [8, 2], facing: east, tree: mourner.tree.yaml}
    - {name: Porter, at: [12, 1], facing: east, tree: mourner.tree.yaml}
    - {name: Behind, at: [2, 2], kind: dog, patrol: [], tree: mourner.tree.yaml}
    - {name: Ahead, at: [12, 3], kind: dog, patrol: [], tree: mourner.tree.yaml}
steps:
  - invisible: true
  - knock_out: Porter
  - knock_out: Behind
  - expect: {guard: Owner, when: not mourns, for: 2s}
  - expect: {guard: Owner, when: sees_fallen(Porter) and sees_fallen(garrison)}
  - knock_out: Ahead
  - expect: {guard: Owner, when: mourns, within: 1s}
