version: 1
name: Blackthorn Manor
brief: The hounds are loose, and they follow wherever you have walked. Keep moving.
ambient: 0.17
coins: 3
map: |
  ##############################################################
  #...cc.#...cc..............c.............H...................#
  #E.....#L...........................c........................#
  #......D.........###=##=######===#######=#####....c..........#
  #......#.....#...#........#..L.$...H#ccc....c#....c.####=#####
  ###==###.........#........D...ccc...#.....L..#......#..c..c.H#
  #................D..####..#.........#..ccc...D......#..c..c..#
  #.........#......#......L.#........c#........#.....L#........#
  #.............#..#..####..#####D#####........#......D........#
  #....#..........H#........#.........D.......H#..c...#........#
  #................#H.......D.........######D###..c...#.....c..#
  #.......##==D==#####D######.........#........#..c...#.....c..#
  #..#....=........#.......H#..#...#..#........#......####D#####
  #.......=cccL.ccc#.ccc....#.........#...$L...=...cc..........#
  #.......=...$....#........#....L....#..cccc..#...............#
  #H......D........D....L...#..#...#..#........#...............#
  #.......=ccc..ccc#.....c..D.........D..cccc..=..###D##########
  #...#...=........#........#.........#........#..#c....#....c##
  #.......##==D===##...ccc..#!.......A#H.......#..#.....=.....##
  #.#..............###==#==#####...#####==#==###H.=.....D.....##
  #............................##D##..............#.L...########
  ###.########.#####..........L.....L.............#.....#H..L.##
  ##....#..........#...cc.cc...........cc.cc......D.....D.....##
  ##.##.#.###.####.#..............................#.....=....c##
  ##.#....#.....#...............c.c...............#.....########
  ##.#.####.....#.##.............#................=.....D.....##
  ##.#....#..LH.#..#....##......c.c.........##....#.....=..c..##
  ##.####.##.#####.#....##..................##....#c....#H.c..##
  ##......#........#.........c......###D###.......###D##########
  ####.##...####.#.#................#....!#....................#
  ##....#.#....#.#...........c......#..L..#......cc.......cc...#
  ##.H..#.#.##...#.#..#......c......=..c..#....................#
  ####.#############.......H........#....A#H.................H.#
  ####D#########################...####=################D#######
  ###.L............cc..P.......L...L..............c......L.#####
  #........................................................#####
  #.......c................................................#####
  ###############..........c..............c...##################
  ##############################################################
guards:
  # The gate and the forecourt.
  - {at: [31, 31], facing: south, sight: {range: 7}}
  - {at: [35, 31], facing: west}
  - patrol: [{at: [31, 22], wait: 3s, facing: south}, [35, 25], {at: [31, 28], wait: 2s, facing: south}, [27, 25]]
  # The hounds: each round crosses a way that you must take.
  - {kind: dog, patrol: [[19, 24], [25, 24], {at: [25, 30], wait: 2s}, [19, 29]]}
  - {kind: dog, patrol: [{at: [11, 25], wait: 3s}, [12, 22], [16, 22], [16, 28], [10, 28]]}
  - {kind: dog, patrol: [{at: [51, 18], wait: 2s}, [51, 26], [51, 29], {at: [44, 30], wait: 3s}, {at: [40, 24], wait: 5s}, [46, 22], [50, 22]]}
  - {kind: dog, patrol: [{at: [47, 2], wait: 2s}, [47, 14], {at: [58, 14], wait: 3s}, [51, 12], [51, 2]]}
  - {kind: dog, patrol: [{at: [15, 2], wait: 2s}, [15, 9], [7, 9], [6, 19], {at: [15, 20], wait: 2s}, [6, 19], [7, 9]]}
  - {kind: dog, at: [58, 18], patrol: [{at: [58, 18], wait: 6s, facing: west}, {at: [55, 19], wait: 4s, facing: west}]}
  # The kennel master keeps one key to the study, and the gardener left the other in the maze.
  - patrol: [{at: [57, 22], wait: 6s, facing: west}, [52, 22], {at: [50, 19], wait: 6s, facing: west}, [52, 22]]
  # The hall.
  - {at: [31, 10], facing: south}
  - patrol: [{at: [28, 17], wait: 2s, facing: east}, [34, 17], {at: [34, 10], wait: 3s, facing: west}, [34, 17]]
  # The library and the drawing room.
  - patrol: [{at: [24, 4], wait: 3s, facing: west}, [19, 5], [19, 9], {at: [24, 9], wait: 2s, facing: north}]
    sight: {range: 7}
  - patrol: [{at: [24, 13], wait: 4s, facing: southwest}, [19, 16], {at: [10, 15], wait: 3s, facing: east}, [19, 16]]
    sight: {range: 7}
  # The dining room and the kitchen.
  - patrol: [{at: [38, 12], wait: 3s, facing: east}, [43, 12], {at: [43, 17], wait: 3s, facing: south}, [38, 17]]
    sight: {range: 7}
  - patrol: [{at: [40, 5], wait: 7s, facing: north}, {at: [38, 8], wait: 3s, facing: east}]
    sight: {range: 6}
  # The terrace behind the house.
  - patrol: [{at: [44, 1], wait: 3s, facing: east}, {at: [18, 2], wait: 3s, facing: west}]
things:
  # The kennel yard stands open for the dog that does the round of the lawn.
  - {at: [48, 22], kind: door, open: true}
  - {at: [52, 28], kind: door, open: true}
  - {at: [22, 34], kind: sign, text: "The study has two keys: one west in the maze, one east in the kennels."}
  - {at: [5, 34], kind: sign, text: "A hound that crosses your trail follows it. A trail goes cold in 15 seconds."}
  - {at: [53, 34], kind: sign, text: "A door only slows a hound. Outwalk it, or hide until it gives up."}
  - {at: [10, 24], kind: key, name: gold}
  - {at: [59, 21], kind: key, name: gold}
  - {at: [31, 8], kind: door, key: gold}
  - {at: [26, 5], kind: door, key: gold}
  - {at: [60, 11], kind: coin}
  - {at: [2, 22], kind: coin}
  - {at: [59, 26], kind: coin}
  - {at: [29, 34], kind: lamp, radius: 3.5}
  - {at: [33, 34], kind: lamp, radius: 3.5}
  - {at: [37, 30], kind: lamp, radius: 4}
  - {at: [28, 21], kind: lamp, radius: 6}
  - {at: [34, 21], kind: lamp, radius: 6}
  - {at: [11, 26], kind: lamp, radius: 4}
  - {at: [12, 13], kind: lamp, radius: 5}
  - {at: [31, 14], kind: lamp, radius: 7}
  - {at: [29, 4], kind: lamp, radius: 5}
  - {at: [24, 7], kind: lamp, radius: 4}
  - {at: [22, 15], kind: lamp, radius: 5}
  - {at: [41, 13], kind: lamp, radius: 5}
  - {at: [42, 5], kind: lamp, radius: 4}
  - {at: [50, 20], kind: lamp, radius: 5}
  - {at: [58, 21], kind: lamp, radius: 3}
  - {at: [51, 7], kind: lamp, radius: 4}
  - {at: [8, 2], kind: lamp, radius: 4}
  - {at: [4, 34], kind: lamp, radius: 3}
  - {at: [55, 34], kind: lamp, radius: 3}
