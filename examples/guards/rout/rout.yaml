name: Rout
brief: Fell the sergeant, and his recruits run.
map: |
  ########################
  #P.#...........#.......#
  #..D...........#.......#
  #E.#...................#
  ####...........#.......#
  ####......$....#.......#
  ########################
kinds:
  recruit: {tree: recruit.tree.yaml, with: {leader: Sergeant}}
guards:
  - {name: Sergeant, at: [7, 2], facing: north}
  - {name: Abel, at: [11, 2], kind: recruit, facing: west}
  - {name: Baker, at: [12, 4], kind: recruit, facing: east}
  - {name: Porter, at: [8, 1], facing: east}
