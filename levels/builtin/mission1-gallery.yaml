version: 1
name: The Lantern Gallery
brief: Three exhibits, each under its own lamp. Put one out and somebody comes to light it.
ambient: 0.14
coins: 1
map: |
  ############################################
  #E.#cc..c.H####H.c#####c.H####A...L.#....cc#
  #..#....cc.#........L........#.ccc..D.....c#
  #..D.......D.................D......#......#
  #..#.......#####D#######D#####.....!#......#
  #.L###D#########.##...##.########D#####..###
  #..#.........###.........###H.......#...L..#
  #..#....L..c.###.........###........#......#
  #c.#.......c.##...........##........=..cc..#
  #c.#...#...c.##..#.....#..##...###..=......#
  #..#...#.....##...........##....$...#......#
  #..=...#$....D...L..$..L...D...L....D...#.H#
  #..=c..#.....##...........##........#......#
  #..#c..#.....##..#.ccc.#..##..###...=......#
  ##.#c........##...........##........=..cc..#
  ##.#.........###.........###........#......#
  ##.#H........####.......####.....ccc#......#
  #H.#######D########...########D######......#
  #..#H.c......#!.ccc....ccc.D........#..cc..#
  #..#..c.c....#.............#....ccc.#......#
  #c.#..c.c....D..L.......L..#........#..L...#
  #..#H...c....#.............#.....L.H###..###
  #..###==#==#####==##D##==#####==#==##.....c#
  #............c......L......c.....H.........#
  #.P........................................#
  #.......cc....................cc...........#
  ############################################
guards:
  # The street and the front desk.
  - patrol: [{at: [26, 24], wait: 3s, facing: east}, {at: [12, 24], wait: 2s, facing: west}]
    tree: mission1-gallery.tree.yaml
  - {at: [26, 19], facing: west, sight: {range: 10}, tree: mission1-gallery.tree.yaml}
  # The west wing: he sees the exhibit and its lamp, so darkness draws him off his post.
  - {at: [9, 15], facing: north, sight: {range: 10, angle: 70}, tree: mission1-gallery.tree.yaml}
  # The rotunda: the jewel lies in the sentry's far zone, and both lamps outside his cone.
  # The other guard would light them again, but his round takes him out to the lobby.
  - {at: [20, 5], facing: south, sight: {range: 10, angle: 44}, tree: mission1-gallery.tree.yaml}
  - patrol: [[20, 15], [24, 14], {at: [25, 11], wait: 2s, facing: west}, [24, 8], [16, 8], [15, 11], [16, 14], [20, 17], {at: [15, 19], wait: 6s, facing: west}, [20, 17]]
    sight: {range: 7}
    tree: mission1-gallery.tree.yaml
  # The east wing.
  - patrol: [{at: [34, 7], wait: 2s, facing: south}, {at: [34, 11], wait: 3s, facing: west}, [34, 15], {at: [29, 15], wait: 2s, facing: north}, [29, 7]]
    tree: mission1-gallery.tree.yaml
  # The back corridor.
  - patrol: [{at: [13, 3], wait: 3s, facing: west}, {at: [31, 3], wait: 5s, facing: north}]
    tree: mission1-gallery.tree.yaml
  # The sculpture garden.
  - patrol: [{at: [39, 3], wait: 4s, facing: south}, [38, 7], {at: [38, 16], wait: 2s, facing: south}, [41, 16], [41, 7]]
    tree: mission1-gallery.tree.yaml
things:
  - {at: [3, 24], kind: sign, text: "Three ways in: the alley, the front door and the garden."}
  - {at: [5, 3], kind: sign, text: "A guard who walks to a dead lamp has left his post."}
  - {at: [4, 20], kind: coin}
  - {at: [38, 1], kind: coin}
  - {at: [20, 23], kind: lamp, radius: 5}
  - {at: [16, 20], kind: lamp, radius: 4}
  - {at: [24, 20], kind: lamp, radius: 4}
  - {at: [8, 7], kind: lamp, radius: 7}
  - {at: [17, 11], kind: lamp, radius: 5}
  - {at: [23, 11], kind: lamp, radius: 5}
  - {at: [31, 11], kind: lamp, radius: 6}
  - {at: [20, 2], kind: lamp, radius: 4}
  - {at: [34, 1], kind: lamp, radius: 4}
  - {at: [40, 6], kind: lamp, radius: 4}
  - {at: [39, 20], kind: lamp, radius: 4}
  - {at: [2, 5], kind: lamp, radius: 3}
  - {at: [33, 21], kind: lamp, radius: 3}
