name: Watchman
brief: The watchman signs in at three stations. Fell him, and the clerk will soon come looking.
map: |
  ######################
  #P.#..........#......#
  #..D..........#......#
  #E.#..........D......#
  ####..........#...$..#
  ######################
guards:
  - {name: Watchman, at: [6, 3], patrol: [], tree: watchman.tree.yaml}
  - {name: Clerk, at: [19, 1], facing: south, tree: clerk.tree.yaml, with: {walker: Watchman}}
things:
  - {at: [5, 1], kind: spot, name: gate, facing: north}
  - {at: [8, 4], kind: spot, name: store, facing: south}
  - {at: [12, 1], kind: spot, name: office, facing: north}
