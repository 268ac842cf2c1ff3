name: Three coins
ambient: 0.1
map: |
  ##################
  #................#
  #................#
  #................#
  #..........P.....#
  ##################
guards:
  - {name: Porter, at: [8, 1], facing: north, sight: {range: 3, angle: 60}, tree: wise.tree.yaml}
