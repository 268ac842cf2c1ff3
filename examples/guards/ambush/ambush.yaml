name: An ambush
map: |
  ####################
  #P.$......#........#
  #.........#........#
  #..................#
  #.........#........#
  #.........#.......E#
  ####################
guards:
  - {name: Lurker, at: [17, 1], facing: north, tree: ambush.tree.yaml, with: {way_out: gap}}
things:
  - {at: [11, 3], kind: spot, name: gap}
