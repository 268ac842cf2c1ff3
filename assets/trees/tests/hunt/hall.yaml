# A hall with a captain and six men, for the tests beside it.
map: |
  ################################
  #..............................#
  #....#####.......#####.........#
  #....#...#.......#...#.........#
  #....#.$.D.......D...#.........#
  #....#####..P....#####.........#
  #..............................#
  #..............................#
  #..............................#
  #E##############################
guards:
  - {name: Captain, at: [12, 8], facing: north, with: {captain: true}}
  - {name: Corporal, at: [13, 8], facing: north}
  - {at: [17, 8], facing: east}
  - {at: [18, 7], facing: east}
  - {at: [19, 8], facing: east}
  - {at: [7, 8], facing: west}
  - {at: [6, 7], facing: west}
  - {at: [5, 8], facing: west}
