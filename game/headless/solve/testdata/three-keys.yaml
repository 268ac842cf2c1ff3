# Each key lies behind the last one's door.
coins: 0
map: |
  #######################
  #...#.......#.....#...#
  #.$.D.......D.....#...#
  #####..cc...#######D###
  #...#.......D.........#
  #...D...P...#....cc...#
  #####.......#.........#
  #E..........###########
  #######################
guards:
  - {patrol: [[14, 4], [21, 4], [21, 6], [14, 6]], sight: {range: 5}}
  - {patrol: [{at: [6, 1], wait: 3s, facing: north}, {at: [11, 1], wait: 3s, facing: north}], sight: {range: 4}}
things:
  - {at: [1, 4], kind: key, name: red}
  - {at: [12, 4], kind: door, key: red}
  - {at: [20, 1], kind: key, name: green}
  - {at: [12, 2], kind: door, key: green}
  - {at: [17, 1], kind: key, name: blue}
  - {at: [4, 2], kind: door, key: blue}
