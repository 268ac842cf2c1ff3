# A civilian who sees an intruder fetches a stock guard, and leads him back.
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
  - put: [4, 3]
  - expect: {guard: Clerk, starts: fetch_a_guard, within: 5s}
  - invisible: true
  - expect: {guard: Sentry, mood: calm, for: 3s}
  - expect: {guard: Sentry, when: told(come), within: 10s}
  - expect: {guard: Clerk, near: [4, 3], radius: 4.5, within: 20s}
  - expect: {guard: Sentry, near: [4, 3], radius: 3, within: 15s}
