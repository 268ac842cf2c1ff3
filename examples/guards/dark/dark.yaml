name: Afraid of the dark
brief: He will not leave the lamplight, so put his lamp out.
ambient: 0.1
map: |
  ########################
  #P.#...................#
  #..D.....L.........L...#
  #E.#....$..............#
  ########################
guards:
  - {name: Timid, at: [11, 2], facing: west, tree: timid.tree.yaml}
