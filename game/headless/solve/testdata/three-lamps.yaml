# Three lamps light the only way, across the far half of a cone.
coins: 0
ambient: 0.1
map: |
  #####################
  #P.L...............E#
  #....L........$.....#
  #..L................#
  ######=======########
  ######.......########
  ######.......########
  ######.......########
  ######.......########
  ######.......########
  ######.......########
  ######.......########
  #####################
guards: [{at: [10, 11], facing: north, sight: {range: 14, angle: 36}}]
things:
  - {at: [3, 1], kind: lamp, radius: 16}
  - {at: [5, 2], kind: lamp, radius: 16}
  - {at: [3, 3], kind: lamp, radius: 16}
