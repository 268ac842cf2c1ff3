name: Coffee break
ambient: 0.5
map: |
  ##################
  #P#..............#
  #.#..............#
  #.#.......####.###
  #.D.......#..L...#
  #.#.......#..c...#
  #.#.......#......#
  ##################
guards:
  - {name: North, patrol: [[4, 1], [15, 1]], tree: coffee.tree.yaml}
  - {name: South, patrol: [[8, 6], [4, 6]], tree: coffee.tree.yaml}
  - {name: Late, patrol: [[4, 3], [8, 3]], tree: coffee.tree.yaml}
things:
  - {at: [12, 5], kind: spot, name: chair, facing: east}
  - {at: [14, 5], kind: spot, name: chair, facing: west}
