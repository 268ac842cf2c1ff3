# A relief who finds nobody to relieve says so, and takes the post.
level:
  clock: {start: "19:55"}
  kinds:
    deaf: {like: patroller, hearing: 0} # He cannot answer, and leaves no body to find.
  map: |
    ######################
    #P#.....#............#
    ###.....D............#
    ######################
  guards:
    - {name: Early, at: [18, 1], kind: deaf, tree: shift.tree.yaml, with: {station: gate, watch_from: "19:30", watch_every: "1:00"}, patrol: [[4, 2]]}
    - {name: Late, at: [4, 1], patrol: [], tree: shift.tree.yaml, with: {station: gate, watch_from: "20:00", watch_every: "1:00", relief: Early}}
  things:
    - {at: [18, 1], kind: spot, name: gate, facing: east}
seeds: 20
steps:
  - expect: {guard: Late, never: find_post_empty, for: 15s}
  - expect: {guard: Late, starts: find_post_empty, within: 15s}
  - expect: {guard: Late, when: on_watch and wary, within: 1s}
