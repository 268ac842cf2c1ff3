# There is no key, but a guard goes through the locked door.
coins: 0
map: |
  ######################
  #P.#.......#.........#
  #..D.......#.........#
  #E.#.......D.........#
  ####.......#.......$.#
  ######################
guards: [{patrol: [{at: [6, 3], wait: 4s, facing: south}, {at: [19, 1], wait: 6s, facing: north}], sight: {range: 5, angle: 70}}]
things: [{at: [11, 3], kind: door, key: lost}]
