# The watch changes on the hour, in words, and somebody is at the post throughout.
level:
  clock: {start: "19:55"}
  map: |
    ######################
    #P#..................#
    ###..................#
    ######################
  guards:
    - {name: Early, at: [18, 1], tree: shift.tree.yaml, with: {station: gate, watch_from: "19:30", watch_every: "1:00"}, patrol: [[4, 2]]}
    - {name: Late, at: [4, 1], patrol: [], tree: shift.tree.yaml, with: {station: gate, watch_from: "20:00", watch_every: "1:00", relief: Early}}
  things:
    - {at: [18, 1], kind: spot, name: gate, facing: east}
seeds: 20
steps:
  - expect: {guard: Early, near: gate, radius: 0.5, for: 10s}
  - expect: {guard: any, near: gate, radius: 2, for: 10s}
  - expect: {guard: Late, near: gate, radius: 0.5, when: on_watch}
  - expect: {guard: Early, when: not on_watch}
  - expect: {guard: any, near: gate, radius: 2, for: 18s}
  - expect: {guard: Early, starts: say, near: gate, radius: 2, within: 8s}
  - expect: {guard: Late, starts: hand_over, within: 1s}
  - expect: {guard: Late, starts: say, within: 3s}
  - expect: {guard: Early, near: gate, radius: 0.5, when: on_watch, within: 6s}
