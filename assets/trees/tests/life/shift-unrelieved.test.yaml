# A guard whose relief never comes stays at his post.
level:
  clock: {start: "19:55"}
  map: |
    ######################
    #P#.....#............#
    ###.....D............#
    ######################
  guards:
    - {name: Early, at: [18, 1], tree: shift.tree.yaml, with: {station: gate, watch_from: "19:30", watch_every: "1:00"}, patrol: [[4, 2]]}
    - {name: Late, at: [4, 1], patrol: [], tree: shift.tree.yaml, with: {station: gate, watch_from: "20:00", watch_every: "1:00", relief: Early}}
  things:
    - {at: [18, 1], kind: spot, name: gate, facing: east}
seeds: 20
steps:
  - knock_out: Late
  - expect: {guard: Early, near: gate, radius: 0.5, for: 3m}
