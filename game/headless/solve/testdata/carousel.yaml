# Four walk round a block with the loot in a niche: fall in between two of them.
coins: 0
map: |
  #################
  #P.D............#
  ####.##########.#
  ####.####$#####.#
  ####............#
  ##############D##
  ##############E##
guards:
  - {patrol: [[9, 1], [15, 1], [15, 4], [4, 4], [4, 1]], sight: {range: 4}}
  - {patrol: [[15, 4], [4, 4], [4, 1], [15, 1]], sight: {range: 4}}
  - {patrol: [[6, 4], [4, 4], [4, 1], [15, 1], [15, 4]], sight: {range: 4}}
