name: A flank
map: |
  ####################
  #..................#
  #.....#######......#
  #.....#######......#
  #..................#
  #####.#####.########
  #####P#####.########
  ####################
kinds:
  officer: {tree: captain.tree.yaml, look: {figure: captain}}
guards:
  - {name: Captain, kind: officer, at: [15, 4], facing: west}
  - {name: Trooper, at: [9, 1], facing: east, tree: trooper.tree.yaml, with: {leader: Captain}}
  - {name: Stranger, at: [17, 1], facing: east, tree: trooper.tree.yaml}
