# Beams whose switches are out of reach run off one fuse.
coins: 0
map: |
  ##################
  ######.#.#.#######
  ######=#=#=#######
  #P..............$#
  #..###############
  #.....############
  #E....############
  ##################
things:
  - batch: |
      {kind: laser, facing: south} 6,1 8,1 10,1
  - {at: [5, 6], kind: fuse_box, range: 14}
