# A sleeper can be taken down from in front.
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
  - sneak: [13, 2]
  - takedown
  - expect: {guard: Sleeper, mood: calm, at_most: 0, for: 1s}
