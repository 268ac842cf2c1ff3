# A loud noise gets a sleeper up, and he goes back to bed afterwards.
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
  - noise: {at: [10, 2], reach: 10}
  - expect: {guard: Sleeper, starts: investigate, within: 2s}
  - expect: {guard: Sleeper, starts: sleep, near: bed, radius: 0.5, within: 20s}
