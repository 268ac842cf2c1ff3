# The only way is through a yard of rounds, which a bell empties.
coins: 0
map: |
  ###########################
  #P..#..........#..........#
  #...D..........D..........#
  #...#..........#..........#
  #E..#.....$....#..........#
  #####..........#..........#
  ###########################
guards:
  - patrol: [[7, 1], [8, 1]]
  - patrol: [[13, 1], [13, 2]]
  - patrol: [[13, 5], [12, 5]]
  - patrol: [[7, 5], [7, 4]]
  - patrol: [[10, 2], [10, 3]]
things:
  - {at: [1, 3], kind: bell, name: mess}
  - {at: [24, 4], kind: spot, name: mess}
