# The alarm wakes a sleeper.
level:
  clock: {start: "21:58"}
  map: |
    ##################
    #P...#...........#
    #....D...........#
    #....#...........#
    ##################
  guards:
    - {name: Sleeper, at: [10, 1], patrol: [], facing: east, tree: routine.tree.yaml, with: {sleep_from: "22:00", sleep_until: "23:00"}}
  things:
    - {at: [14, 2], kind: spot, name: bed, facing: west}
seeds: 20
steps:
  - expect: {guard: Sleeper, starts: sleep, near: bed, radius: 0.5, within: 8s}
  - alarm: [7, 2]
  - expect: {guard: Sleeper, near: [7, 2], radius: 3, within: 6s}
