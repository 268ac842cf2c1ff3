# With the only guard knocked out, a civilian runs away.
level:
  kinds:
    clerk: {side: civilians, carries: [], tree: civilian.tree.yaml, look: {figure: civilian}, sight: {range: 5, angle: 360}}
  map: |
    ##################################
    #P#..........#.......#...........#
    ###..........#.......#...........#
    #............#...#...#...#.......#
    #................#.......#.......#
    ##################################
  guards:
    - {name: Clerk, kind: clerk, at: [6, 3]}
    - {name: Sentry, at: [30, 2], facing: east}
seeds: 20
steps:
  - knock_out: Sentry
  - put: [4, 3]
  - expect: {guard: Clerk, starts: flee, within: 5s}
  - wait: 5s
  - expect: {guard: Clerk, near: [4, 3], radius: 7, at_most: 0, for: 3s}
