name: A witness
map: |
  ##########################
  #P.....#.......#.........#
  #......#.......#.........#
  #......#...#...#...#.....#
  #..........#.......#.....#
  ##########################
kinds:
  clerk: {side: civilians, carries: [], tree: witness.tree.yaml, look: {figure: civilian}}
guards:
  - {name: Clerk, kind: clerk, at: [5, 4], facing: west, sight: {range: 6, angle: 50}}
  - {name: Watchman, at: [23, 2], facing: east, tree: watchman.tree.yaml}
