# Two cameras sweep one hall out of step.
coins: 0
map: |
  ####################
  #P.#............#..#
  #..D............D.$#
  #..#............#..#
  #E.#............#..#
  ####################
guards:
  - {at: [7, 4], kind: camera, facing: north, sweep: 140, operator: none}
  - {at: [13, 1], kind: camera, facing: south, sweep: 100, operator: none}
