version: 1
name: Counting House
brief: "One camera, one dog, one key: café rules."
ambient: 0.4
coins: 5
map: |
  ##################
  #P..#......L..#.$#
  #...D.........D..#
  #.c.=....cc...#..#
  #...#.....=...####
  #HL.#.....#.c.D..#
  #...#.A...#...!..#
  #E################
guards:
  - {tree: minds/tired.tree.yaml, patrol: [[6, 1], {at: [12, 1], wait: 2s, facing: south}, [12, 3]]}
  - {at: [13, 1], kind: sentry, facing: south, sight: {range: 6, angle: 120}, tree: lazy.tree.yaml}
  - {at: [16, 3], kind: camera, facing: northwest, sweep: 60, operator: [13, 1]}
  - {kind: dog, patrol: [[7, 3], [7, 5]]}
  - {facing: east, patrol: [{at: [16, 5], wait: 1s}, {at: [5, 2], wait: 0.5s}, [16, 5], {at: [9, 1], wait: 0.5s}]}
things:
  - {at: [2, 1], kind: sign, text: "Quiet, please: \"no\" #running."}
  - {at: [11, 1], kind: lamp, radius: 7}
  - {at: [4, 2], kind: door, open: true}
  - {at: [14, 2], kind: door, key: brass}
  - {at: [3, 3], kind: coin}
  - {at: [5, 3], kind: key, name: brass}
