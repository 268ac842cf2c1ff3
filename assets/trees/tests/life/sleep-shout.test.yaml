# A shout wakes a sleeper.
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
    - {name: Sentry, at: [9, 3], facing: west}
  things:
    - {at: [14, 2], kind: spot, name: bed, facing: west}
seeds: 20
steps:
  - expect: {guard: Sleeper, starts: sleep, near: bed, radius: 0.5, within: 8s}
  - put: [7, 3]
  - expect: {guard: Sentry, starts: shout, within: 4s}
  - expect: {guard: Sleeper, when: hunting, within: 1s}
