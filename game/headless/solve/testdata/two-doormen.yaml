# Two doorways in a row, a coin for each, and a side door home.
coins: 2
map: |
  ##########################
  #P.......#.......#.......#
  #........#.......#.......#
  #......................$.#
  #........#.......#.......#
  #........#.......#......E#
  ##########################
guards:
  - {at: [9, 3], facing: west, sight: {range: 4}}
  - {at: [17, 3], facing: west, sight: {range: 4}}
