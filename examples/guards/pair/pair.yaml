name: A pair
ambient: 0.5
map: |
  ######################
  #....................#
  #.##################.#
  #.#P...............D.#
  #.##################.#
  #....................#
  ######################
guards:
  - {name: Front, at: [4, 1], patrol: [[20, 1], [20, 5], [1, 5], [1, 1]], tree: pair.tree.yaml, with: {partner: Back, leads: true}}
  - {name: Back, at: [2, 1], patrol: [], tree: pair.tree.yaml, with: {partner: Front}}
