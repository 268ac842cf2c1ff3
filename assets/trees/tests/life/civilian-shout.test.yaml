# A shout wakes a sleeping civilian, who comes to see.
level:
  clock: {start: "21:58"}
  kinds:
    clerk: {side: civilians, carries: [], tree: civilian.tree.yaml, look: {figure: civilian}, sight: {range: 1}}
  map: |
    ##################
    #P#..............#
    ###..............#
    ##################
  guards:
    - {name: Clerk, kind: clerk, at: [13, 1], with: {sleep_from: "21:00", sleep_until: "23:00"}}
    - {name: Sentry, at: [8, 2], facing: west}
  things:
    - {at: [15, 2], kind: spot, name: bed, facing: east}
seeds: 20
steps:
  - expect: {guard: Clerk, starts: sleep, within: 8s}
  - put: [5, 2]
  - expect: {guard: Sentry, starts: shout, within: 4s}
  - expect: {guard: Clerk, starts: gather, within: 0.3s}
