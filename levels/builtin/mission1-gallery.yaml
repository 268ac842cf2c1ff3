version: 1
name: The Lantern Gallery
brief: A private view, by lamplight. Nobody counts the heads in a guided tour.
briefing: |
  Lord Ashgrove has lent the Moon Opal to the gallery. I want it, and the papers that say how he came by it. The Curator's key, in his office, opens the registry and the case.

  There is a tour tonight, starting from the steps. Walk close among the guests and no guard will give you a glance. Steal nothing in the light: the guide has a trick with the lamps.

  If you dislike company, the alley leads to the workshop and the garden to the statues. The attendants cannot abide a dead lamp.
debrief: The papers bear the Provost's own seal. Ashgrove bought the Opal with the lamp tax, and Magpie has gone very quiet.
par: 3m
challenges: [unseen, no_lamps, all_loot]
goals:
  - {kind: steal, target: Loan papers, text: Steal the papers from the registry}
  - {kind: steal, target: Moon Opal}
ambient: 0.16
coins: 2
palette: gallery
kinds:
  attendant: {like: patroller, tree: mission1-gallery.tree.yaml}
  doorman: {like: sentry, tree: mission1-gallery.tree.yaml}
  guest:
    tree: mission1-tour.tree.yaml
    side: civilians
    carries: []
    sight: {range: 4, angle: 100}
    look: {figure: civilian, costume: gown}
    with: {trusting: true}
  gentleman: {like: guest, look: {costume: tails}}
  guide: {like: guest, look: {costume: bearer, color: "#c8553d"}}
legend:
  p: painting
  o: rope
  r: railing
  s: sofa
  S: statue
  d: display
  t: plant
  k: desk
  F: cabinet
  c: crate
  C: cart
  h: hedge
  T: tree
  f: fountain
  b: bush
  u: curtain
map: |
  ##################################################################
  ##################################################################
  ######ccc........H#FFFFFFF..#A...ccc.....u#FFFF...kkk#T.........T#
  #....#............#kk....F..#.............#..........#...........#
  #....D....cc......#......F..#.....cc......D..........#...........#
  #....#.........cc.#.........#.....cc..cc..#..........#.hhhhh.....#
  #....#.........cc.#.........#.........cc..#..........#...........#
  #....#######D##########D#######D###############D######.........b.#
  #....#.pppp...pppp.ppp...pppp....pppp.pppp.ppp....ppt#...S.......#
  #....#...............................................#...........#
  #....#...............................................D...........#
  #....#t........sss...............!.sss...............#.....hhhhhh#
  #c...#######...#############...#############...#######...........#
  #....#.pppp.....ppppu######.....######u.............u#...........#
  #....#...............####.........####...............#hhhh...S...#
  #....#...............###.S.......S.###...............#...........#
  #....#...............##.............##...S.......S...#...........#
  #....######.....#######...ooooooo...##...............=...........#
  #....=.ppp.......ppp.#p...o.....o...p#d..............=.....hhhhh.#
  #....=...............#p...o.rrr.o...p#d..............#.b.........#
  #H...#u.....sss......#....o.r.r.o....#..............d#...........#
  #...c#...............#p...o.r.r.o...p#...S.......S..d#...S..ff...#
  #....#...............#p...o.....o...p#...............#......ff..T#
  #....######.....#######...oo...oo...##d..............#...........#
  #....#.ppp.......ppp.##.............##d..............D...........#
  #....#...............###.S.......S.###...............#..hhhh.....#
  #....#......sss......####.........####...S.......S...#.........b.#
  #....D...............######.....######..............d#...........#
  #....#...............#######...#######..............d#.b.....S...#
  #....#...#########...#t..pp.....pp..t#...............#...........#
  #c...#....ppppppp....#...............#...............=...........#
  #c...#...............................................=...........#
  #....#...............................................#.hhh...hhhh#
  #....#....................................S.....S....#...........#
  #....#...............#!..........kkk.#...............#...........#
  #....#u.............u#.sss..........t#u.....ddd.....u#T..........#
  #....####==#####==######==##DD##==#######==#####==####rrrrrDrrrrr#
  #................................................................#
  #................................................................#
  #....P..........................................................E#
  #E.......CCC................................CCC..................#
  ##################################################################
decor:
  - {kind: cobbles}
  - {kind: parquet, at: [6, 8], to: [52, 35]}
  - {kind: marble, at: [21, 12], to: [52, 35]}
  - {kind: boards, at: [6, 2], to: [41, 7]}
  - {kind: carpet, at: [43, 2], to: [52, 7]}
  - {kind: carpet, at: [28, 22], to: [30, 35]}
  - {kind: rug, at: [27, 18], to: [31, 22]}
  - {kind: grass, at: [54, 2], to: [64, 36]}
  - {kind: gravel, at: [54, 9], to: [58, 10]}
  - {kind: gravel, at: [54, 23], to: [62, 24]}
  - {kind: flagstones, at: [22, 37], to: [36, 38]}
guards:
  - {name: Guide, kind: guide, at: [27, 38], facing: west}
  - {kind: guest, at: [25, 37], facing: east, with: {leader: Guide, behind: 1.1}}
  - {kind: gentleman, at: [25, 39], facing: east, with: {leader: Guide, behind: 1.5}}
  - {kind: guest, at: [24, 38], facing: east, with: {leader: Guide, behind: 1.9}}
  - {kind: gentleman, at: [26, 39], facing: north, with: {leader: Guide, behind: 2.3}}
  # The lobby: he sees the front door and both wings' doorways.
  - {name: Doorman, kind: doorman, at: [27, 29], facing: south, sight: {range: 9, angle: 150}}
  # The long gallery: the registry's lamp is beyond his sight, and the office has a back door.
  - {kind: doorman, at: [18, 9], facing: east, sight: {range: 9, angle: 70}}
  - {kind: doorman, at: [50, 10], facing: west, sight: {range: 9}}
  # The rotunda: the case lies in his far zone, and both its lamps outside his cone.
  - {name: Keeper, kind: doorman, at: [29, 15], facing: south, sight: {range: 9, angle: 60}}
  # He would light them again, but his round takes him through the east wing.
  - kind: attendant
    patrol: [[29, 26], [34, 22], {at: [33, 17], wait: 2s, facing: west}, [25, 17], [24, 22], [29, 27], [30, 32], {at: [45, 31], wait: 2s, facing: north}, {at: [45, 18], wait: 3s, facing: north}, [44, 31], [30, 31]]
  - kind: attendant
    patrol: [{at: [18, 33], wait: 3s, facing: west}, [7, 32], [8, 27], [11, 22], {at: [13, 10], wait: 3s, facing: west}, [15, 22], [19, 27]]
  - kind: attendant
    patrol: [{at: [62, 4], wait: 3s, facing: south}, [58, 10], [58, 16], {at: [58, 23], wait: 2s, facing: west}, [61, 26], {at: [59, 34], wait: 3s, facing: south}, [61, 26], [58, 20], [58, 12]]
things:
  - {at: [7, 38], kind: sign, text: "Three ways in: the alley behind you, the tour on the steps, and the garden beyond them."}
  - {at: [20, 38], kind: sign, text: "Stay close among three guests and you are lost in the crowd. Just walk: running or creeping gives you away."}
  - {at: [7, 4], kind: sign, text: "A guard who walks to a dead lamp has left his post. The store, further on, has a back door to the office."}
  - {at: [43, 3], kind: key, name: Curator's}
  - {at: [47, 7], kind: door, open: true}
  - {at: [23, 7], kind: door, key: Curator's}
  - {at: [29, 21], kind: door, key: Curator's}
  - {at: [29, 20], kind: loot, name: Moon Opal, value: 500}
  - {at: [26, 2], kind: loot, name: Loan papers}
  - {at: [19, 20], kind: loot, name: Miniature of a lady, value: 120, optional: true}
  - {at: [38, 21], kind: loot, name: Bronze hare, value: 90, optional: true}
  - {at: [26, 35], kind: loot, name: Donations, value: 60, optional: true}
  - {at: [44, 4], kind: checkpoint, radius: 3}
  - {at: [14, 2], kind: coin}
  - {at: [63, 13], kind: coin}
  - {at: [27, 38], kind: spot, name: steps}
  - {at: [46, 26], kind: spot, name: statues}
  - {at: [51, 5], kind: spot, name: office}
  - {at: [19, 5], kind: spot, name: registry}
  - {at: [13, 22], kind: spot, name: portraits}
  - {at: [29, 32], kind: spot, name: lobby}
  - {at: [29, 23], kind: spot, name: opal}
  - {at: [35, 17], kind: spot, name: stars}
  - {at: [24, 20], kind: spot, name: west_lamp}
  - {at: [34, 20], kind: spot, name: east_lamp}
  - batch: |
      {kind: lamp, radius: 7} 27,11 24,20 34,20 29,34 45,20 45,29 13,19 13,33
      {kind: lamp, radius: 6} 43,11 10,10 13,27 22,37 35,37
      {kind: lamp, radius: 4} 48,2 22,4 9,5 2,8 2,33 59,8 62,24 56,34
