# A sleeper sees nothing and misses a soft noise, and gets up in the morning with his senses back.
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
  - put: [11, 2]
  - noise: {at: [10, 2], reach: 6}
  - expect: {guard: Sleeper, when: not sees_intruder, mood: calm, near: bed, radius: 0.5, for: 50s}
  - expect: {guard: Sleeper, when: sees_intruder and not bedtime, within: 10s}
