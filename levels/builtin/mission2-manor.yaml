version: 1
name: Blackthorn Manor
brief: A letter to leave on a desk, in a house where everything stops for dinner.
briefing: |
  Wren has forged a letter in which the Provost calls in his money. It is by the statue in the maze, and needs a seal. Take a real letter from the gatehouse, steam its seal off in the kitchen, and leave ours on Ashgrove's desk.

  He sits at that desk until dinner at nine. But the whole house obeys the bell, whoever rings it, and stays at table for a minute.

  For the library: find the butler's key, slip in behind a guest, or brave the dog on the terrace.
debrief: Ashgrove reads it over the port, and goes grey. By midnight his private ledger is on its way to the Meridian Bank.
par: 3m30s
challenges: [unseen, all_loot, under_par]
goals:
  - {kind: steal, target: Wren's forgery, text: Fetch the forgery from the maze}
  - {kind: steal, target: Provost's letter}
  - {kind: plant, target: kettle, text: Steam off the seal in the kitchen, then: true}
  - {kind: plant, target: blotter, text: Leave the forgery in the library, then: true}
  - {kind: get_out, text: Leave by the boat or the lane}
ambient: 0.18
coins: 3
clock: {start: "19:00"}
palette: manor
kinds:
  footman: {like: patroller, tree: mission2-manor.tree.yaml, with: {chatty: true}}
  porter: {like: sentry, tree: mission2-manor.tree.yaml, with: {chatty: true}}
  lady:
    tree: mission2-household.tree.yaml
    side: civilians
    carries: []
    sight: {range: 6, angle: 110}
    look: {figure: civilian, costume: gown}
    with: {family: true}
  lord: {like: lady, look: {costume: tails}}
  servant: {like: lady, look: {costume: apron}, with: {family: false, chatty: true}}
legend:
  B: bookshelf
  k: desk
  s: sofa
  Q: banquet
  n: chair
  v: stove
  m: table
  e: shelves
  I: piano
  t: plant
  O: pillar
  p: painting
  i: candles
  u: curtain
  h: hedge
  S: statue
  f: fountain
  T: tree
  l: flowers
  b: bush
  w: water
  Z: boat
  R: barrel
  C: cart
  W: well
  y: haystack
  x: sacks
map: |
  ####################################################################################
  #.....................................................................wwwwwwwwwwwww#
  #..............T.................b.............b......................wwwwwwwwwZZww#
  #..T............................................................T.....wwwwwwwwEZZww#
  #.......................hhhhhhh.....hhhhhhhhh.....hhhhhhh.............wwwwwwww.ZZww#
  #.....................................................................wwwwwwww.wwww#
  #........T.........................................................................#
  #...........................................................b......................#
  #...................b..............................................................#
  #....................########D######==#######==#####==########==######.............#
  #hhhhhhhhhhhhh..hhhh.#BBBBBB...BBBBB..BBB#.i...........i.#.vvv...vvv.#.............#
  #hb.h..............h.#B................i.#...............#...........=.............#
  #h..h..............h.#B..................D...............#...........=...........RR#
  #h..h..h..hhhh..h..h.#B..B..B............#....n.n.n.n....#...........#.............#
  #h..h...........h..h.#B..B..B....kkk....B#...QQQQQQQQQ...#...mmmmm...#..........x..#
  #h..h...........h..h.#B..B..B...........B#...QQQQQQQQQ...D...........D.............#
  #h..hhhhhhh..h..h..h.#B..B..B...........B#....n.n.n.n....#...........#.............#
  #h.....h...........h.#B..B..B........ss.B#...............#...mmmmm...#.............#
  #h.....h...........h.#B........ss.......B#...............#e..........#R......CCC...#
  #hhhh..h..hhhhhhh..h.#Bi...............uB#u..............#e..........#R......CCC...#
  #h..h.....h.......bh.#BBBBBBBB...BBBBBBBB#.i...........i.#e.........H#.............#
  #h..h.....h........h.##########D#################D#############D######...........y.#
  #h..hhhhhhh..hhhh..h.#.pppppp....pppp.t....ppppp...ppppp..t..........#.............#
  #h.....h.............D...............................................D.....W.......#
  #h.....h.............#u.................!...........................u#.............#
  #hhhh..h..hhhhhhhhhh.####D########D#########...#######D########D######.............#
  #h.....h...........h.#t......t#u.......#t.........u#.....#...........#.............#
  #h.....h...........h.#........#........#...........#.....#...........#x.....R......#
  #h..h..h..S..h..h..h.=........#....II..#..O.....O..#....e#..mmmmmmm..#x............#
  #h..h..............h.=..t..t..#....II..#...........#e...e#...........#.............#
  #h..h..............h.=..t..t..#........D...........#e...e#...........#..........y..#
  #h..h..hhhhhhhhhhhhh.=........#........#...........#e...e#...........D.............#
  #h...........h.....h.=........#........#..O.....O..#e...e#..mmmmmmm..#.............#
  #h...........h.....h.=..t..t..#........#s..........#e....#...........#.............#
  #h..h..h..h..h..h..h.#........#.sss....#s..........#.....#...........#...y.........#
  #hb.......h..h..h..h.#.......t#.......u#..........t#H....#A..........#.............#
  #h........h..h..h..h.#==#D#===###====####==##D##==###########==##==###...........T.#
  #hhhhhhhhhh..hhhh..h..lll..llllllllllllllll.....lllllllllllll......................#
  #h........h.....h.....................................................b............#
  #h........h.....h..........T..............b...................T....................#
  #h..hhhhhhhhhh..h..h.b.............................................................#
  #h..............h..h................fff.........#######D###.............T..........#
  #h..............h..h....hhhhhhhh....fff.........#........!#........................#
  #h..h..hhhhhhhhhh..h................fff.........#.........#.hhhhhh.................#
  #h...............b.h............................D.........#........................#
  #h.................h..T.........................#.........#.......T..............T.#
  #hhhhhhh..hhhhhhhhhh..........T..b..............#....kkk..#..b.....................#
  #.b.............................................#H........#........................#
  ##########..################################...####==########################D######
  #.............................................................CCC..................#
  #..................................................................................#
  #...P..............................................................................#
  #E......................CCC........................................................#
  ####################################################################################
decor:
  - {kind: grass}
  - {kind: gravel, at: [2, 11], to: [18, 45]}
  - {kind: flagstones, at: [8, 26], to: [12, 30]}
  - {kind: dirt, at: [1, 48], to: [82, 52]}
  - {kind: gravel, at: [43, 37], to: [47, 48]}
  - {kind: gravel, at: [34, 39], to: [42, 45]}
  - {kind: flagstones, at: [20, 5], to: [69, 8]}
  - {kind: cobbles, at: [70, 9], to: [82, 35]}
  - {kind: dirt, at: [76, 36], to: [78, 47]}
  - {kind: deck, at: [78, 3], to: [78, 6]}
  - {kind: parquet, at: [21, 9], to: [69, 36]}
  - {kind: rug, at: [30, 12], to: [38, 18], color: "#7a2433"}
  - {kind: rug, at: [44, 12], to: [54, 17], color: "#2f5a4a"}
  - {kind: carpet, at: [22, 23], to: [68, 23]}
  - {kind: tiles, at: [58, 10], to: [68, 20]}
  - {kind: bricks, at: [22, 26], to: [29, 35]}
  - {kind: marble, at: [40, 25], to: [50, 35]}
  - {kind: boards, at: [52, 26], to: [68, 35]}
  - {kind: boards, at: [49, 42], to: [57, 47]}
guards:
  # The library. Ashgrove faces his blotter, and his guests face him.
  - {name: Ashgrove, kind: lord, at: [34, 13], facing: south}
  - {kind: lady, at: [31, 17], facing: northeast}
  - {kind: lady, at: [38, 16], facing: west}
  - {kind: lord, at: [32, 11], facing: southeast}
  # The kitchen, where the cook keeps an eye on her kettle, and the pantry.
  - {name: Cook, kind: servant, at: [66, 13], facing: north}
  - {kind: servant, at: [63, 15], facing: northeast}
  - {kind: servant, at: [60, 16], facing: east}
  - {name: Butler, kind: servant, at: [54, 30], facing: south, with: {chatty: false}}
  - {kind: servant, at: [33, 30], facing: east, with: {chatty: false}}
  # Porters stay at their posts whatever rings. The two at the gate gossip.
  - {kind: porter, at: [43, 46], facing: south}
  - {kind: porter, at: [46, 46], facing: south}
  - {kind: porter, at: [45, 28], facing: south}
  # Everybody with a round answers the bell.
  - {name: Gatekeeper, kind: footman, patrol: [{at: [54, 44], wait: 9s, facing: west}, {at: [55, 39], wait: 4s, facing: north}]}
  - {kind: footman, patrol: [{at: [30, 50], wait: 3s, facing: west}, {at: [72, 51], wait: 3s, facing: east}]}
  - {kind: footman, patrol: [{at: [23, 39], wait: 3s, facing: west}, [34, 39], {at: [42, 44], wait: 2s}, [33, 44], [23, 44]]}
  - {kind: footman, patrol: [{at: [50, 39], wait: 2s}, [68, 38], {at: [77, 44], wait: 3s, facing: south}, [68, 41]]}
  - {kind: footman, patrol: [{at: [73, 11], wait: 3s, facing: north}, [73, 21], {at: [73, 31], wait: 2s}, [79, 25], [75, 15]]}
  - {kind: footman, patrol: [{at: [24, 23], wait: 3s, facing: east}, {at: [43, 23], wait: 2s}]}
  - {kind: footman, patrol: [{at: [66, 23], wait: 3s, facing: west}, {at: [46, 23], wait: 2s}]}
  - {kind: footman, patrol: [{at: [25, 34], wait: 3s, facing: north}, [25, 27], [34, 24], {at: [34, 32], wait: 2s}, [44, 31], [45, 24], [26, 23]]}
  - {kind: footman, patrol: [{at: [43, 12], wait: 3s, facing: west}, [55, 12], {at: [55, 18], wait: 2s}, [43, 18]]}
  - {kind: footman, patrol: [{at: [22, 7], wait: 3s, facing: east}, {at: [48, 7], wait: 2s}]}
  - {kind: footman, patrol: [{at: [77, 7], wait: 4s, facing: west}, {at: [52, 7], wait: 2s}]}
  - {kind: dog, patrol: [{at: [12, 26], wait: 3s}, {at: [17, 14], wait: 2s}, {at: [3, 18], wait: 2s}]}
  - {kind: dog, patrol: [{at: [18, 3], wait: 3s}, {at: [60, 2], wait: 3s}]}
things:
  - {at: [7, 50], kind: sign, text: "The gap leads to the maze. Further on are the main gate, and then the tradesmen's door."}
  - {at: [74, 37], kind: sign, text: "Press {use} at a bell, and all who walk a round go to dinner for a minute. Porters and dogs stay."}
  - {at: [71, 33], kind: sign, text: "The servants' hall. Be elsewhere when the bell rings."}
  - {at: [71, 13], kind: bell, name: dinner, range: 80}
  - {at: [49, 34], kind: bell, name: dinner, range: 80}
  - {at: [57, 47], kind: loot, name: Provost's letter}
  - {at: [66, 11], kind: spot, name: kettle}
  - {at: [34, 15], kind: spot, name: blotter}
  - {at: [63, 30], kind: spot, name: dinner}
  - {at: [55, 34], kind: key, name: library}
  - {at: [31, 21], kind: door, key: library}
  - {at: [23, 11], kind: loot, name: First folio, value: 200, optional: true}
  - {at: [53, 34], kind: loot, name: Family silver, value: 150, optional: true}
  - {at: [37, 27], kind: loot, name: Violin, value: 180, optional: true}
  - {at: [10, 27], kind: loot, name: Wren's forgery}
  - {at: [41, 12], kind: door, key: library}
  - {at: [40, 2], kind: loot, name: Lost earring, value: 70, optional: true}
  - {at: [76, 33], kind: checkpoint, radius: 3}
  - {at: [20, 23], kind: checkpoint}
  - {at: [81, 10], kind: coin}
  - {at: [2, 44], kind: coin}
  - {at: [23, 35], kind: smoke_bomb}
  - batch: |
      {kind: spot, name: seat, facing: south} 60,27 60,31 62,27 62,31 64,27 64,31 66,27 66,31
      {kind: spot, name: seat, facing: north} 60,29 60,33 62,29 62,33 64,29 64,33 66,29 66,33
      {kind: spot, name: cover_laid, facing: south} 48,13 50,13 52,13
      {kind: spot, name: cover_laid, facing: north} 48,16 50,16 52,16
      {kind: lamp, radius: 7} 36,13 49,12 63,12 45,31 63,30
      {kind: lamp, radius: 5} 26,11 30,23 50,23 62,23 45,44 45,50 52,43 74,16 75,29 33,7 56,7 36,32 49,18
      {kind: lamp, radius: 4} 26,31 54,28 77,46 76,7 26,18 33,40 9,29 11,44 5,17 14,36
