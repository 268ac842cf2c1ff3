# A dog that is shut in whines, and a guard in earshot lets it out.
level:
  map: |
    ##################
    #P#....#.........#
    ###....D.........#
    #......#.........#
    ##################
  guards:
    - {name: Rex, kind: dog, patrol: [[4, 2], [15, 1]]}
    - {name: Sentry, at: [10, 3], facing: east}
seeds: 20
steps:
  - expect: {guard: Rex, when: shut_in, within: 5s}
  - expect: {guard: Sentry, starts: hold_open, within: 15s}
  - expect: {guard: Rex, near: [15, 1], within: 10s}
