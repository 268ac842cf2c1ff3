name: The vault
brief: The plate in the passage calls the keeper. Be somewhere else when he comes.
map: |
  ####################
  #P....#.....#......#
  #.L..._..L..D...L.$#
  #H....#.H...#......#
  #E##################
guards:
  - {name: Keeper, at: [16, 1], kind: sentry, facing: south, tree: keeper.tree.yaml}
