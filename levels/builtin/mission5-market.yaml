version: 1
name: The Night Market
brief: The crowd is your cover, and the crier keeps taking it away.
briefing: |
  Wren has copied the ledger. Now it needs a press, and only the printer's runner knows the knock. Follow him until you have it. He looks back, so keep shoppers round you.

  Then leave a copy at the press, the tea stall and the crier's box.

  The toll men on the bridges stop anybody who walks alone. Cross inside the lantern procession or a gang of porters, borrow a coat from the customs house, or creep over the lock gates in the dark.
debrief: By morning all Candlewick has read what the lamp tax buys. By noon the Provost has found out whose hand it was, and Wren is in a cell.
par: 8m
challenges: [no_uniform, all_loot, no_coins]
goals:
  - {kind: tail, target: Runner, for: 2m, within: 7, text: Follow the printer's runner}
  - {kind: plant, target: press, text: Leave the ledger at the press, then: true}
  - {kind: plant, target: tea stall, text: Leave a copy at the tea stall}
  - {kind: plant, target: crier's box, text: Leave a copy in the crier's box}
  - {kind: get_out, text: Leave by the boat or the east stair}
ambient: 0.2
coins: 3
clock: {start: "21:00", day: 48m}
palette: market
kinds:
  shopper: {tree: mission5-shopper.tree.yaml, side: civilians, carries: [], sight: {range: 4}, hearing: 2, look: {figure: civilian, costume: hawker}, with: {trusting: true, chatty: true}}
  idler: {like: shopper, hearing: 6, with: {curious: true}}
  vendor: {like: shopper, tree: mission5-vendor.tree.yaml, look: {costume: apron}, with: {chatty: false}}
  porter: {like: vendor, tree: file.tree.yaml, hearing: 0, look: {costume: sailor}}
  bearer: {like: porter, look: {costume: bearer}}
  crier: {like: porter, tree: mission5-crier.tree.yaml, look: {costume: tails, color: "#e8b83c"}}
  runner: {tree: courier.tree.yaml, side: civilians, carries: [], sight: {range: 7}, hearing: 2, look: {figure: civilian, costume: robe, color: "#b8e0a0"}, with: {pace: 1.9, looks_back_every: 14s}}
  watchman: {like: patroller, sight: {range: 7}}
  toll_man: {tree: doorkeeper.tree.yaml}
  sergeant: {like: watchman, speed: 0.85, sight: {range: 6, angle: 80}, look: {figure: captain}, with: {keen_eyed: true}}
legend:
  M: {kind: lamp, radius: 8}
  L: {kind: lamp, radius: 6}
  m: {kind: lamp, radius: 4}
  S: {kind: stall, facing: south}
  Q: {kind: stall, facing: north}
  s: shelves
  k: cabinet
  T: tree
  r: railing
  "~": water
  t: table
  d: desk
  u: counter
  b: bed
  f: safe
  Y: statue
  x: crate
  O: barrel
  z: sacks
  F: fountain
  V: stove
  C: cart
  Z: boat
  N: tent
  J: machine
  "*": bush
  K: basket
  e: chair
  ^: banner
  ",": flowers
  "&": rope
  l: lanterns
map: |
  ##########################################################################################################
  #####################.......~~~~..###########.#kk.A..ss.f..#.###########..~~~~....rrrrrrrrrrrrrrrrr#######
  #########ss.k...ss.H#.xx....~~~~..###########.#............#.###########..~~~~....rT..uuuuu.VV..*.r#######
  #########...........#.......~~~~..###########.#..dd..m.....#.###########..........................r#######
  #########.dd..m.....#.......~~~~..###########.#............#.###########..~~~~....r.e......e...e..r#######
  #########.........xx#.......~Z~~..###########.#............#.###########..~~~~....rete.L..ete.ete.r#######
  ###########=##D##=###.......~Z~~..###########.#!.........bb#.###########..~~~~.K..r.e......e......r#######
  #####K...............K......~Z~~..............###=##D###=###..............~Z~~....r..........L....r#######
  #####.....................O.~Z~~.K................^...^.................K.~Z~~....r*..,,......,,.Tr#######
  #####..SSS..SSS..SSS......O.~~~~...SSS..SSS..SSS.........SSS..SSS..SSS....~Z~~....r,,..........,,.r#######
  #####..SSS..SSS..SSS........~~~~...SSS..SSS..SSS.........SSS..SSS..SSS....~Z~~....rrrrrrr...rrrrrrr#######
  #####......................!~~~~..........................................~~~~.....................#######
  #####.llllllllllllllll......rrrr..lllllllllllll.....L......lllllllllllll..rrrr...lllllllllllllllll.#######
  #####..............................................................................................#######
  #####.....L........L......L......L........L....................L........L......L.......L...........#######
  #####...........................................................................................L..#######
  #####.....................&.rrrr....................Y.....................rrrr.....................#######
  #####..QQQ..QQQ..QQQ........~~~~.............l..............l.............~~~~.....QQQ..QQQ..............#
  #####..QQQ..QQQ..QQQ........~~~~.O.QQQ..QQQ..l..............l.QQQ..QQQ....~~~~.....QQQ..QQQ..............#
  #.......#############.....x.~~~~...QQQ..QQQ..l..............l.QQQ..QQQ....~~~~....###########............#
  #OO.....#############.......~~~~...SSS..SSS..l..............l.SSS..SSS....~~~~.O..###########......SSS...#
  #O......#############K......~~~~...SSS..SSS..l......M.......l.SSS..SSS....Z~~~....###########......SSS...#
  #.......#############.......~~ZZ.............l.t..........t.l.............Z~~~....###########............#
  #.......#############.......~~ZZ..lllllllllllll............lllllllllllll..Z~~~....###########K...........#
  #.......#############.....O.~~ZZ.T...........l..............l...........T.Z~~~....###########...L.......K#
  #........SSS..SSS...........~~ZZ.............l..............l.............~~~~.....SSS..SSS..............#
  #........SSS..SSS...........~~~~.....NNN.....l..............l...zz........~~~~.....SSS..SSS..............#
  #...........................~~~~.....NNN..L..l.....FFFF.....l.....K.......~~~~...........................#
  #K..L........L............K.~~~~...L.NNN.....l.M...FFFF.....l.....NNN.L...~~~~.........L...........SSS...#
  #......................x....~~~~.....K.......l.....FFFF...M.l..L..NNN.....~~~~.....................SSS...#
  #..........QQQ..QQQ....x....ZZ~~........zz...l.....FFFF.....l.....NNN.....~~~~...........................#
  #..........QQQ..QQQ.........ZZ~~.............l..............l.............~~Z~....###########O...........#
  #.......#############.......ZZ~~.T...........l..............l...........T.~~Z~....###########............#
  #x......#############.......ZZ~~.............l..............l.............~~Z~...K###########...L........#
  #xx.....#############.......~~~~..lllllllllllll............lllllllllllll..~~Z~.O..###########............#
  #.......#############....OO.~~~~...QQQ..QQQ..l.t..........t.l.QQQ..QQQ....~~~~....###########............#
  #......K#############.......~~~~...QQQ..QQQ..l.......M......l.QQQ..QQQ....~~~~....###########......SSS...#
  #.......#############.......~~~~...SSS..SSS..l..............l.SSS..SSS....~~~~....###########......SSS...#
  #......SSS..SSS..SSS........~~~~...SSS..SSS..l..............l.SSS..SSS..O.~~~~.....SSS..SSS..............#
  #......SSS..SSS..SSS......&.~~~~.............l..............l.............~~~~.....SSS..SSS..............#
  #...........................rrrr.............l..............l.............rrrr!..........................#
  #.....llllllllllllllll...................................................................................#
  #..........L........L.....L......L........L....................L........L......L.......L........L........#
  #........................................................................................................#
  #...........................rrrr..........................................rrrr...lllllllllllllllllK....O.#
  #K.......QQQ..QQQ..QQQ......~~~~..lllllllllllll.....L......lllllllllllll..~~~~...........................#
  #........QQQ..QQQ..QQQ......~~~~..........................................~~~~...#######..############D###
  ##########................x.~~~~...QQQ..QQQ..QQQ.........QQQ..QQQ..QQQ....~~~~...#...........!#ss.kk....s#
  ##########...##########.....~ZZ~...QQQ..QQQ..QQQ..CCC....QQQ..QQQ..QQQ....~~~~...#.xx......OO.#..........#
  #............##########.O...~ZZ~.K......................................K.~Z~~...#............=.JJJ..m...#
  #............##########.....~ZZ~..........................................~Z~~.x.#.......L....#.JJJ......#
  #..P.........##########.....~ZZ~....############..........############....~Z~~...#............#..........#
  #.....&...O..##########...K.~~~~....############..O.......############....~Z~~...#....x.......D....m..JJ.#
  #..E........................~~~~....############..........############....~~~~...#....x.......#.......JJ.#
  #~~~~~~..........................O..############........z.############....~~~~...D............#..dd......#
  #~ZZZZ~.....x............&..~~~~....############.K........############....~~~~...#............=..........#
  #~ZZZZ~............x........~~~~....############..........############....~~~~...#.K........x.#H...ssss.x#
  ##########################################################################################################
decor:
  - {kind: cobbles}
  - {kind: flagstones, at: [33, 13], to: [72, 15]}
  - {kind: flagstones, at: [33, 41], to: [72, 43]}
  - {kind: bricks, at: [46, 17], to: [59, 40], color: "#80706c"}
  - {kind: flagstones, at: [49, 25], to: [56, 32]}
  - {kind: deck, at: [25, 1], to: [27, 56]}
  - {kind: deck, at: [1, 51], to: [7, 53]}
  - {kind: grass, at: [82, 1], to: [98, 10]}
  - {kind: gravel, at: [89, 4], to: [91, 10]}
  - {kind: dirt, at: [82, 47], to: [93, 56]}
  - {kind: boards, room: [14, 4]}
  - {kind: boards, room: [52, 5]}
  - {kind: boards, room: [100, 51]}
  - {kind: deck, at: [28, 12], to: [31, 16]}
  - {kind: deck, at: [28, 40], to: [31, 44]}
  - {kind: deck, at: [74, 12], to: [77, 16]}
  - {kind: deck, at: [74, 40], to: [77, 44]}
  - {kind: plates, at: [28, 54], to: [31, 54]}
  - {kind: plates, at: [74, 3], to: [77, 3]}
  - {kind: rug, at: [51, 18], to: [53, 19]}
  - {kind: rug, at: [52, 38], to: [54, 39]}
guards:
  - {name: Runner, kind: runner, patrol: [[12, 43], [23, 42], [34, 42], [46, 40], {at: [48, 33], wait: 2s}, [57, 32], [60, 41], [72, 42], [81, 42], {at: [95, 42], wait: 3s}, [95, 28], {at: [81, 28], wait: 2s},
      [80, 15], [71, 14], [60, 16], {at: [57, 24], wait: 2s}, [47, 24], [45, 15], [33, 14], [23, 14], {at: [23, 27], wait: 2s}, [6, 28], [5, 41]]}
  - {name: Crier, kind: crier, at: [52, 18], facing: south}
  # The bridges and the lock gates.
  - {kind: toll_man, at: [32, 12], facing: southwest, sight: {range: 6}}
  - {kind: toll_man, at: [27, 16], facing: northeast, sight: {range: 6}}
  - {kind: toll_man, at: [32, 40], facing: southwest, sight: {range: 6}}
  - {kind: toll_man, at: [27, 44], facing: northeast, sight: {range: 6}}
  - {kind: toll_man, at: [78, 12], facing: southwest, sight: {range: 6}}
  - {kind: toll_man, at: [73, 16], facing: northeast, sight: {range: 6}}
  - {kind: toll_man, at: [78, 44], facing: northwest, sight: {range: 6}}
  - {kind: toll_man, at: [73, 40], facing: southeast, sight: {range: 6}}
  - {kind: dog, patrol: [{at: [34, 55], wait: 3s, facing: west}, [34, 50], {at: [48, 50], wait: 4s}, [34, 50]]}
  - {kind: dog, patrol: [{at: [80, 2], wait: 3s, facing: west}, {at: [80, 10], wait: 5s, facing: south}]}
  # The quay.
  - {kind: watchman, patrol: [{at: [24, 18], wait: 3s, facing: north}, {at: [24, 38], wait: 3s, facing: south}]}
  - {kind: watchman, patrol: [{at: [6, 14], wait: 3s, facing: east}, {at: [3, 36], wait: 3s, facing: east}]}
  - {kind: watchman, patrol: [{at: [17, 4], wait: 8s, facing: west}, [14, 5], {at: [14, 8], wait: 9s, facing: south}, [14, 5]]}
  # The square.
  - {kind: toll_man, at: [51, 8], facing: south}
  - {kind: toll_man, at: [55, 40], facing: northwest}
  - {kind: toll_man, at: [50, 18], facing: southeast}
  - {kind: watchman, patrol: [{at: [35, 16], wait: 3s}, {at: [48, 16], wait: 3s, facing: south}]}
  - {kind: watchman, patrol: [{at: [70, 40], wait: 3s}, {at: [58, 44], wait: 3s, facing: north}]}
  - {kind: watchman, patrol: [[35, 24], [43, 24], {at: [43, 32], wait: 3s, facing: east}, [35, 32]]}
  - {kind: watchman, patrol: [[70, 33], [62, 33], {at: [62, 24], wait: 3s, facing: west}, [70, 24]]}
  - {kind: sergeant, patrol: [{at: [49, 25], wait: 4s, facing: north}, [56, 25], {at: [56, 32], wait: 4s, facing: east}, [49, 32]]}
  - {kind: sergeant, with: {captain: true}, patrol: [{at: [56, 3], wait: 10s, facing: west}, [52, 6], [53, 10], {at: [66, 12], wait: 4s, facing: south}, [53, 10], [52, 6]]}
  # The tea garden and Printers' Yard.
  - {kind: watchman, patrol: [{at: [96, 3], wait: 4s, facing: west}, {at: [88, 7], wait: 4s, facing: north}, [92, 8]]}
  - {kind: sergeant, patrol: [{at: [103, 19], wait: 4s, facing: west}, [103, 26], {at: [103, 42], wait: 4s, facing: west}, [103, 26]]}
  - {kind: watchman, patrol: [{at: [80, 20], wait: 3s}, {at: [80, 37], wait: 3s}]}
  - {kind: toll_man, at: [90, 47], facing: west, sight: {range: 6}}
  - {kind: dog, patrol: [{at: [83, 51], wait: 4s}, [84, 55], {at: [91, 54], wait: 3s}, [84, 55]]}
  - {kind: watchman, sight: {range: 6}, patrol: [{at: [100, 48], wait: 4s, facing: south}, [104, 50], {at: [104, 55], wait: 4s, facing: west}, [104, 50]]}
  # Two processions go round the town, the same way as the runner.
  - crowd: |
      {name: Lantern1, kind: bearer, with: {pace: 1.9}} 20,42+9s 34,42 72,42 81,42 96,41 96,15 80,14 71,14 33,14 23,14 6,14 6,29 5,41
      {name: Lantern2, kind: bearer, at: [19, 42], with: {follows: Lantern1}}
      {name: Lantern3, kind: bearer, at: [19, 43], with: {follows: Lantern1}}
      {name: Lantern4, kind: bearer, at: [18, 42], with: {follows: Lantern2}}
      {name: Lantern5, kind: bearer, at: [18, 43], with: {follows: Lantern3}}
      {name: Lantern6, kind: bearer, at: [17, 42], with: {follows: Lantern4}}
      {name: Lantern7, kind: bearer, at: [17, 43], with: {follows: Lantern5}}
      {name: Lantern8, kind: bearer, at: [16, 42], with: {follows: Lantern6}}
      {name: Lantern9, kind: bearer, at: [16, 43], with: {follows: Lantern7}}
      {name: Lantern10, kind: bearer, at: [15, 42], with: {follows: Lantern8}}
      {name: Lantern11, kind: bearer, at: [15, 43], with: {follows: Lantern9}}
      {name: Lantern12, kind: bearer, at: [14, 42], with: {follows: Lantern10}}
      {name: Lantern13, kind: bearer, at: [14, 43], with: {follows: Lantern11}}
      {name: Lantern14, kind: bearer, at: [13, 42], with: {follows: Lantern12}}
      {name: Lantern15, kind: bearer, at: [13, 43], with: {follows: Lantern13}}
      {name: Lantern16, kind: bearer, at: [12, 42], with: {follows: Lantern14}}
  - crowd: |
      {name: Candle1, kind: bearer, with: {pace: 1.9}} 84,14 80,14 71,14 33,14 23,14 6,14 6,29 5,41 20,42+9s 34,42 72,42 81,42 96,41 96,15
      {name: Candle2, kind: bearer, at: [85, 14], with: {follows: Candle1}}
      {name: Candle3, kind: bearer, at: [85, 15], with: {follows: Candle1}}
      {name: Candle4, kind: bearer, at: [86, 14], with: {follows: Candle2}}
      {name: Candle5, kind: bearer, at: [86, 15], with: {follows: Candle3}}
      {name: Candle6, kind: bearer, at: [86, 13], with: {follows: Candle4}}
      {name: Candle7, kind: bearer, at: [87, 15], with: {follows: Candle5}}
      {name: Candle8, kind: bearer, at: [88, 14], with: {follows: Candle6}}
      {name: Candle9, kind: bearer, at: [88, 15], with: {follows: Candle7}}
      {name: Candle10, kind: bearer, at: [89, 14], with: {follows: Candle8}}
      {name: Candle11, kind: bearer, at: [89, 15], with: {follows: Candle9}}
      {name: Candle12, kind: bearer, at: [90, 14], with: {follows: Candle10}}
      {name: Candle13, kind: bearer, at: [90, 15], with: {follows: Candle11}}
      {name: Candle14, kind: bearer, at: [91, 14], with: {follows: Candle12}}
      {name: Candle15, kind: bearer, at: [91, 15], with: {follows: Candle13}}
      {name: Candle16, kind: bearer, at: [92, 14], with: {follows: Candle14}}
  # A gang of porters works each bridge.
  - crowd: |
      {name: Cod1, kind: porter, with: {pace: 1.8}} 23,43+3s 37,43+3s
      {name: Cod2, kind: porter, at: [22, 43], with: {follows: Cod1}}
      {name: Cod3, kind: porter, at: [22, 44], with: {follows: Cod1}}
      {name: Cod4, kind: porter, at: [21, 43], with: {follows: Cod2}}
      {name: Cod5, kind: porter, at: [21, 44], with: {follows: Cod3}}
  - crowd: |
      {name: Eel1, kind: porter, with: {pace: 1.8}} 37,13+3s 23,13+3s
      {name: Eel2, kind: porter, at: [38, 13], with: {follows: Eel1}}
      {name: Eel3, kind: porter, at: [38, 14], with: {follows: Eel1}}
      {name: Eel4, kind: porter, at: [39, 13], with: {follows: Eel2}}
      {name: Eel5, kind: porter, at: [39, 14], with: {follows: Eel3}}
  - crowd: |
      {name: Tea1, kind: porter, with: {pace: 1.8}} 69,13+3s 83,13+3s
      {name: Tea2, kind: porter, at: [68, 13], with: {follows: Tea1}}
      {name: Tea3, kind: porter, at: [68, 14], with: {follows: Tea1}}
      {name: Tea4, kind: porter, at: [67, 13], with: {follows: Tea2}}
      {name: Tea5, kind: porter, at: [67, 14], with: {follows: Tea3}}
  # These take paper into the yard.
  - crowd: |
      {name: Ream1, kind: porter, with: {pace: 1.8}} 69,43+3s 88,43 88,50+3s 88,43
      {name: Ream2, kind: porter, at: [68, 43], with: {follows: Ream1}}
      {name: Ream3, kind: porter, at: [68, 44], with: {follows: Ream1}}
      {name: Ream4, kind: porter, at: [67, 43], with: {follows: Ream2}}
      {name: Ream5, kind: porter, at: [67, 44], with: {follows: Ream3}}
  # Vendors.
  - crowd: |
      {kind: vendor, at: [10, 10], facing: south}
      {kind: vendor, at: [15, 10], facing: south}
      {kind: vendor, at: [20, 10], facing: south}
      {kind: vendor, at: [10, 17], facing: north}
      {kind: vendor, at: [15, 17], facing: north}
      {kind: vendor, at: [20, 17], facing: north}
      {kind: vendor, at: [12, 26], facing: south}
      {kind: vendor, at: [17, 26], facing: south}
      {kind: vendor, at: [14, 30], facing: north}
      {kind: vendor, at: [19, 30], facing: north}
      {kind: vendor, at: [10, 39], facing: south}
      {kind: vendor, at: [15, 39], facing: south}
      {kind: vendor, at: [20, 39], facing: south}
      {kind: vendor, at: [12, 45], facing: north}
      {kind: vendor, at: [17, 45], facing: north}
      {kind: vendor, at: [22, 45], facing: north}
      {kind: vendor, at: [38, 10], facing: south}
      {kind: vendor, at: [43, 10], facing: south}
      {kind: vendor, at: [48, 10], facing: south}
      {kind: vendor, at: [60, 10], facing: south}
      {kind: vendor, at: [65, 10], facing: south}
      {kind: vendor, at: [70, 10], facing: south}
      {kind: vendor, at: [38, 47], facing: north}
      {kind: vendor, at: [43, 47], facing: north}
      {kind: vendor, at: [48, 47], facing: north}
      {kind: vendor, at: [60, 47], facing: north}
      {kind: vendor, at: [65, 47], facing: north}
      {kind: vendor, at: [70, 47], facing: north}
      {kind: vendor, at: [38, 18], facing: north}
      {kind: vendor, at: [43, 18], facing: north}
      {kind: vendor, at: [65, 18], facing: north}
      {kind: vendor, at: [70, 18], facing: north}
      {kind: vendor, at: [38, 21], facing: south}
      {kind: vendor, at: [43, 21], facing: south}
      {kind: vendor, at: [65, 21], facing: south}
      {kind: vendor, at: [70, 21], facing: south}
      {kind: vendor, at: [38, 35], facing: north}
      {kind: vendor, at: [43, 35], facing: north}
      {kind: vendor, at: [65, 35], facing: north}
      {kind: vendor, at: [70, 35], facing: north}
      {kind: vendor, at: [38, 38], facing: south}
      {kind: vendor, at: [43, 38], facing: south}
      {kind: vendor, at: [65, 38], facing: south}
      {kind: vendor, at: [70, 38], facing: south}
      {kind: vendor, at: [86, 17], facing: north}
      {kind: vendor, at: [91, 17], facing: north}
      {kind: vendor, at: [86, 26], facing: south}
      {kind: vendor, at: [91, 26], facing: south}
      {kind: vendor, at: [86, 39], facing: south}
      {kind: vendor, at: [91, 39], facing: south}
      {kind: vendor, at: [102, 21], facing: south}
      {kind: vendor, at: [102, 29], facing: south}
      {kind: vendor, at: [102, 37], facing: south}
  # Those in the square come when the crier calls.
  - crowd: |
      {kind: idler, at: [40, 12]}
      {kind: idler, at: [37, 12]}
      {kind: idler, at: [40, 11]}
      {kind: idler, at: [39, 11]}
      {kind: idler, at: [36, 11]}
      {kind: idler, at: [44, 12]}
      {kind: idler, at: [47, 11]}
      {kind: idler, at: [47, 13]}
      {kind: idler, at: [44, 13]}
      {kind: idler, at: [59, 11]}
      {kind: idler, at: [59, 12]}
      {kind: idler, at: [60, 11]}
      {kind: idler, at: [61, 11]}
      {kind: idler, at: [66, 15]}
      {kind: idler, at: [70, 17]}
      {kind: idler, at: [69, 15]}
      {kind: idler, at: [67, 15]}
      {kind: idler, at: [65, 14]}
      {kind: idler, at: [38, 22]}
      {kind: idler, at: [38, 23]}
      {kind: idler, at: [39, 22]}
      {kind: idler, at: [41, 24]}
      {kind: idler, at: [39, 21]}
      {kind: idler, at: [37, 22]}
      {kind: idler, at: [38, 32]}
      {kind: idler, at: [38, 33]}
      {kind: idler, at: [37, 32]}
      {kind: idler, at: [37, 31]}
      {kind: idler, at: [39, 32]}
      {kind: idler, at: [40, 34]}
      {kind: idler, at: [64, 24]}
      {kind: idler, at: [66, 22]}
      {kind: idler, at: [66, 23]}
      {kind: idler, at: [65, 22]}
      {kind: idler, at: [66, 21]}
      {kind: idler, at: [67, 23]}
      {kind: idler, at: [65, 32]}
      {kind: idler, at: [66, 32]}
      {kind: idler, at: [66, 33]}
      {kind: idler, at: [64, 34]}
      {kind: idler, at: [67, 33]}
      {kind: idler, at: [67, 34]}
      {kind: idler, at: [38, 45]}
      {kind: idler, at: [38, 46]}
      {kind: idler, at: [39, 46]}
      {kind: idler, at: [39, 44]}
      {kind: idler, at: [39, 45]}
      {kind: idler, at: [47, 46]}
      {kind: idler, at: [46, 45]}
      {kind: idler, at: [47, 45]}
      {kind: idler, at: [45, 46]}
      {kind: idler, at: [62, 45]}
      {kind: idler, at: [60, 45]}
      {kind: idler, at: [60, 44]}
      {kind: idler, at: [62, 46]}
      {kind: idler, at: [64, 45]}
      {kind: idler, at: [46, 29]}
      {kind: idler, at: [47, 30]}
      {kind: idler, at: [49, 28]}
      {kind: idler, at: [47, 29]}
      {kind: idler, at: [46, 28]}
      {kind: idler, at: [57, 27]}
      {kind: idler, at: [57, 29]}
      {kind: idler, at: [58, 28]}
      {kind: idler, at: [56, 28]}
      {kind: idler, at: [56, 27]}
      {kind: idler, at: [45, 41]}
      {kind: idler, at: [44, 39]}
      {kind: idler, at: [42, 41]}
      {kind: idler, at: [45, 40]}
      {kind: idler, at: [64, 40]}
      {kind: idler, at: [65, 39]}
      {kind: idler, at: [62, 41]}
      {kind: idler, at: [62, 40]}
  # The rest keep to their own streets.
  - crowd: |
      {kind: shopper, at: [10, 11]}
      {kind: shopper, at: [9, 13]}
      {kind: shopper, at: [12, 11]}
      {kind: shopper, at: [11, 11]}
      {kind: shopper, at: [17, 16]}
      {kind: shopper, at: [18, 15]}
      {kind: shopper, at: [16, 16]}
      {kind: shopper, at: [17, 14]}
      {kind: shopper, at: [13, 29]}
      {kind: shopper, at: [11, 29]}
      {kind: shopper, at: [12, 27]}
      {kind: shopper, at: [12, 28]}
      {kind: shopper, at: [19, 28]}
      {kind: shopper, at: [20, 28]}
      {kind: shopper, at: [18, 27]}
      {kind: shopper, at: [20, 29]}
      {kind: shopper, at: [14, 41]}
      {kind: shopper, at: [17, 41]}
      {kind: shopper, at: [15, 40]}
      {kind: shopper, at: [16, 40]}
      {kind: shopper, at: [89, 7]}
      {kind: shopper, at: [89, 6]}
      {kind: shopper, at: [85, 6]}
      {kind: shopper, at: [88, 6]}
      {kind: shopper, at: [92, 6]}
      {kind: shopper, at: [95, 8]}
      {kind: shopper, at: [95, 7]}
      {kind: shopper, at: [87, 29]}
      {kind: shopper, at: [86, 27]}
      {kind: shopper, at: [86, 29]}
      {kind: shopper, at: [85, 28]}
      {kind: shopper, at: [89, 28]}
      {kind: shopper, at: [98, 25]}
      {kind: shopper, at: [98, 24]}
      {kind: shopper, at: [97, 24]}
      {kind: shopper, at: [97, 23]}
      {kind: shopper, at: [98, 34]}
      {kind: shopper, at: [97, 33]}
      {kind: shopper, at: [99, 33]}
      {kind: shopper, at: [97, 34]}
      {kind: shopper, at: [88, 41]}
      {kind: shopper, at: [86, 41]}
      {kind: shopper, at: [86, 42]}
      {kind: shopper, at: [86, 40]}
      {kind: shopper, at: [89, 16]}
      {kind: shopper, at: [90, 16]}
      {kind: shopper, at: [88, 16]}
      {kind: shopper, at: [90, 13]}
things:
  - {at: [99, 50], kind: spot, name: press}
  - {at: [88, 3], kind: spot, name: tea stall}
  - {at: [53, 39], kind: spot, name: crier's box}
  - {at: [52, 18], kind: spot, name: north pitch, facing: south}
  - {at: [52, 38], kind: spot, name: south pitch, facing: north}
  - {at: [52, 25], kind: spot, name: fountain}
  - {at: [56, 47], kind: bell, name: fountain, range: 44}
  - {at: [11, 2], kind: uniform, name: watchman}
  - {at: [19, 3], kind: loot, name: Smuggled Pearls, value: 300, optional: true}
  - {at: [57, 1], kind: loot, name: The Night's Lamp Tax, value: 600, optional: true}
  - {at: [91, 2], kind: loot, name: Jade Teapot, value: 250, optional: true}
  - {at: [96, 55], kind: loot, name: Banknote Plates, value: 400, optional: true}
  - {at: [102, 46], kind: door, key: iron}
  - {at: [95, 2], kind: key, name: iron}
  - {at: [104, 17], kind: exit}
  - {at: [14, 3], kind: restricted, admits: watchman}
  - {at: [52, 4], kind: restricted}
  - {at: [100, 52], kind: restricted}
  - {at: [79, 55], kind: fuse_box, range: 14}
  - {at: [22, 1], kind: smoke_bomb}
  - {at: [70, 55], kind: wedge}
  - {at: [52, 55], kind: coin}
  - {at: [35, 42], kind: checkpoint, radius: 3}
  - {at: [82, 42], kind: checkpoint, radius: 3}
  - {at: [70, 14], kind: checkpoint, radius: 3}
  - {at: [8, 50], kind: sign, text: "The runner is the one in the pale hood. When he speaks, he is about to look back."}
  - {at: [100, 45], kind: sign, text: "Gone for tea. Deliveries through the yard."}
  - {at: [24, 46], kind: sign, text: "Toll bridge. Processions and porters go free. Lock gates to the south."}
