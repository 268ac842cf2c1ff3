version: 1
name: The Masked Ball
brief: Alone on the floor you are a thief. Among the dancers you are a guest. Mind the figure.
briefing: |
  The cipher is painted on the Heron's fan, and she has left it in the boudoir to dance. Borrow it, let Wren copy it in the maze, and leave it in the Heron's carriage.

  Guests mind nobody who walks. Stewards mind everybody who is not among guests. On the half hour the dancers promenade right past the boudoir, so go with them.

  Or find an apron in the laundry and take the servants' passage. Or try the library, if you can put its beam out.
debrief: The Heron finds her fan on the carriage seat and blames her maid. Wren has the cipher, and the ledger says the lamp tax is buying an army.
par: 6m
challenges: [no_uniform, all_loot, unseen]
goals:
  - {kind: steal, target: Heron's Fan, text: Borrow the Heron's Fan}
  - {kind: plant, target: gazebo, text: Let Wren copy it in the maze, then: true}
  - {kind: plant, target: carriage, text: Leave it in the Heron's carriage, then: true}
  - {kind: get_out, text: Get back to the boat}
ambient: 0.2
coins: 2
# An hour takes two minutes, and is one dance.
clock: {start: "22:00", day: 48m}
palette: ballroom
kinds:
  lady: {tree: mission4-guest.tree.yaml, side: civilians, carries: [], sight: {range: 5}, hearing: 3, look: {figure: civilian, costume: gown}, with: {trusting: true, chatty: true}}
  lord: {like: lady, look: {costume: tails}}
  belle: {like: lady, tree: mission4-dancer.tree.yaml, sight: {range: 2}, opens_doors: false, with: {chatty: false}}
  beau: {like: belle, look: {costume: tails}}
  reveller: {like: belle, tree: file.tree.yaml, hearing: 0, look: {costume: harlequin}}
  servant: {tree: civilian.tree.yaml, side: civilians, carries: [], sight: {range: 6}, look: {figure: civilian, costume: apron, color: "#8c7ca8"}}
  waiter: {like: servant, tree: file.tree.yaml}
  steward: {like: patroller}
  doorkeeper: {tree: doorkeeper.tree.yaml}
  usher: {like: doorkeeper, hearing: 2}
  chamberlain: {like: patroller, speed: 0.8, sight: {range: 6, angle: 80}, look: {figure: captain}, with: {keen_eyed: true}}
legend:
  M: {kind: lamp, radius: 8}
  m: {kind: lamp, radius: 4}
  B: bookshelf
  s: shelves
  k: cabinet
  I: pillar
  T: tree
  h: hedge
  r: railing
  "~": water
  t: table
  q: banquet
  d: desk
  u: counter
  b: bed
  o: sofa
  w: pew
  p: piano
  Y: statue
  v: plant
  x: crate
  O: barrel
  z: sacks
  F: fountain
  W: well
  V: stove
  y: display
  C: carriage
  Z: boat
  U: curtain
  "*": bush
  "%": haystack
  K: basket
  e: chair
  ^: banner
  i: painting
  ",": flowers
  ;: candles
  "&": rope
  /: stairs
map: |
  ##########################################################################################
  #%%.#..#..#.......OO######################################################################
  #...#..#..#.........#ss.......H........ss.......H.......ss............H......ss.......####
  #...r..r..r...CCC...#............m..................m.............m..............m....####
  #.............CCC.L.######D########D##########################D#####################D#####
  #...................#VVV.s..ss.O#U...^..^.Uv.pp......v.U.^..^...U#.ii..ii..U#U.bb.dd..####
  #.%.................#..........z#............pp.e.e.e............#..........#..bb.e...####
  #....x....WW........#...........#..........;.........;......................#.........####
  #....x....WW........#..uuuuu..m.#........I......M.......I...................#........H####
  #................L..D....m......#.....................................M.....D....m....####
  #.OO................#...........#.....M...................M.................#.........####
  #....CCC......CCC...#..uuuuu...K#o.........................................v#oo......v####
  #....CCC......CCC..!#...........#o..............................v#y.........#.........####
  #.........L.........#OO.x....ss!#...I........................I...#..........#k..y..U..####
  #%.................A######D######v..............................o#Y.......yy########D#####
  #....CCC......CCC...#v.i.....^.v#;..............................o###.....####BBBBBB...#..#
  #....CCC......CCC..%#............................................#v.......uu#.........#..#
  #...................=.eeeeee..........M...................M......#..........#.........#..#
  #.xx................#.qqqqqq....................M...............o#.e......e.#B..BB....=..#
  #...................#.eeeeee....#;..............................o#ete....ete#B..BB..m.#..#
  #...z.....L...L...OO#....M......#v...............................#.e......e.#B........#..#
  #%..................#.eeeeee....#...I........................I..v#....M.....#B..BB...B#..#
  ##D#######...########.qqqqqq....#o..........................................#...BB...B#..#
  #...................#.eeeeee...U#o....M...................M..............e..#.........=..#
  #...................#v......;..v#.......................................ete.#.dd..m...#..#
  #................*..###D#########...............M................#!......e..#.e......o#..#
  #......*............#s...K.O#####U.....oo..;v.......v;..oo......U#U..ooo...v#H.......o#..#
  #..TT...............#...m...########==###==###.....###==###==########==#==#######D#####..#
  #..TT......L......L.D.......#v....v....v.................v.....v....vr.................*.#
  #...................#K.tt..z#........................................r..*.TT.............#
  #...................#########.......L.......L.......L.......L.............TT......L......#
  #..............TT...........#....t......t................t.....t...L.....................#
  #..............TT.......TT..#*................Y...Y..................r.......*...........#
  #.....TT................TT..#rrrrrrrrrrrrrrrrrr///rrrrrrrrrrrrrrrrrrrr...................#
  #.....TT...Y................hhh................///................hhhhhhhhhhhhhhhhhh..hhh#
  #.............................h*................................*.h.....h.............h.*#
  #.............................h...,,,,,,,,,.....L.....,,,,,,,,,...h.....h.............h..#
  #.........*.........TT........h...,hhhhhhh,...........,hhhhhhh,...h..h..h..hhhhhhhhh..h..#
  #.TT................TT........h...,hhhhhhh,...........,hhhhhhh,...h..h.....h.......h.....#
  #.TT..........................h...,,,,,,,,,...........,,,,,,,,,...h..h.....h.......h.....#
  #.................................................................h..hhhhhhh..hhh..hhhh..#
  #...........TT.............L................L.......L.............h........h..h*......h..#
  #...........TT....................L...............................hhhhhhh..h..h.......h..#
  #..................Y..*..................ww...FFFFF........................h..hhhh..hhh..#
  #.....*.......................h...............FFFFF............L.......L...h..h,....,.h..#
  #.............................h.......Y.......FFFFF.......Y................h..h.I..I..h..#
  #~~~~...................TT....h...............FFFFF...............hhhh...hhh..h...L...h..#
  #~~~~............TT.....TT....h...............FFFFF...ww..........h*.h...h....h.......h..#
  #~~~~............TT...........h...................................h..h...h....h.I..I..h..#
  #~~~~.........................h...,,,,,,,,,.L.......L.,,,,,,,,,...h..h...h..hhh,....,.h..#
  #~~~~.........*...............h...,hhhhhhh,...........,hhhhhhh,...h..h................h..#
  #~~~~...P.....................h...,hhhhhhh,...........,hhhhhhh,...h..h......L.........h..#
  #~~~~~~&.~~~~~~~~~~~~~~~~~~~~~h...,,,,,,,,,...........,,,,,,,,,...h..h................h..#
  #~~~~~~..~~~~~~~~~~~~~~~~~~~~~h...................................h..hhhhhh..hhhhhhhhhh..#
  #~~~~~~..ZZZZ~~~~~~~~~~~~~~~~~h.................Y.................h......................#
  #~~~~~~E.ZZZZ~~~~~~~~~~~~~~~~~h*.TT.........*.......*........TT.*.h......................#
  #~~~~~~~~~~~~~~~~~~~~~~~~~~~~~h..TT..........................TT...hhhhhhhhh*hhhhhhhhhhh..#
  ##########################################################################################
decor:
  - {kind: grass}
  - {kind: cobbles, at: [1, 1], to: [19, 22]}
  - {kind: gravel, at: [10, 23], to: [12, 30]}
  - {kind: gravel, at: [13, 27], to: [19, 29]}
  - {kind: gravel, at: [22, 40], to: [65, 42]}
  - {kind: gravel, at: [43, 41], to: [53, 50]}
  - {kind: gravel, at: [47, 34], to: [49, 55]}
  - {kind: gravel, at: [60, 43], to: [72, 45]}
  - {kind: deck, at: [7, 51], to: [8, 55]}
  - {kind: marble, at: [80, 45], to: [83, 48]}
  - {kind: flagstones, at: [29, 27], to: [69, 33]}
  - {kind: boards, at: [21, 2], to: [85, 3]}
  - {kind: tiles, at: [21, 5], to: [31, 13]}
  - {kind: bricks, at: [21, 26], to: [27, 29]}
  - {kind: carpet, at: [21, 15], to: [32, 24], color: "#3c6c64"}
  - {kind: parquet, at: [33, 5], to: [65, 27]}
  - {kind: marble, at: [37, 9], to: [60, 25], color: "#908ca4"}
  - {kind: carpet, at: [43, 5], to: [53, 7]}
  - {kind: parquet, at: [66, 5], to: [85, 26]}
  - {kind: carpet, at: [66, 8], to: [75, 10]}
  - {kind: carpet, at: [69, 11], to: [71, 15]}
  - {kind: carpet, at: [66, 16], to: [75, 26], color: "#38587c"}
  - {kind: rug, at: [79, 7], to: [83, 11], color: "#8c5c9c"}
  - {kind: rug, at: [78, 23], to: [83, 26], color: "#3c6c64"}
guards:
  - {name: Caller, kind: reveller, at: [48, 9], facing: south, tree: mission4-caller.tree.yaml}
  - {name: Wren, kind: lady, at: [82, 47], facing: west, tree: file.tree.yaml, patrol: [], with: {chatty: false}}
  - {name: Duenna, kind: lady, tree: file.tree.yaml, sight: {range: 6}, with: {chatty: false, pace: 1.1},
     patrol: [{at: [82, 7], wait: 6s, facing: north}, {at: [84, 8], wait: 3s, facing: east}, {at: [83, 11], wait: 5s, facing: southwest}]}
  # The ballroom.
  - {kind: doorkeeper, at: [45, 26], facing: east}
  - {kind: doorkeeper, at: [51, 26], facing: 205, sight: {range: 10, angle: 130}}
  - {kind: doorkeeper, at: [34, 15], facing: east, sight: {range: 11, angle: 110}}
  - {kind: doorkeeper, at: [63, 17], facing: west, sight: {range: 11, angle: 110}}
  - {kind: doorkeeper, at: [64, 6], facing: 120, sight: {range: 10}}
  - {kind: chamberlain, patrol: [{at: [34, 8], wait: 4s, facing: south}, {at: [34, 24], wait: 4s, facing: north}]}
  # The gallery, the card room and the library.
  - {kind: usher, at: [75, 10], facing: northwest, sight: {angle: 150}}
  - {kind: doorkeeper, at: [67, 14], facing: northeast}
  - {kind: steward, patrol: [{at: [74, 21], wait: 5s, facing: west}, {at: [68, 22], wait: 3s, facing: north}]}
  - {kind: steward, sight: {range: 7}, patrol: [{at: [79, 17], wait: 3s, facing: east}, [83, 17], {at: [83, 25], wait: 3s, facing: west}, [79, 23]]}
  # Supper, and below stairs.
  - {kind: steward, patrol: [{at: [30, 16], wait: 4s, facing: west}, {at: [29, 23], wait: 4s, facing: west}]}
  - {kind: chamberlain, patrol: [{at: [37, 3], wait: 3s, facing: west}, {at: [74, 3], wait: 3s, facing: east}]}
  - {kind: waiter, patrol: [{at: [28, 7], wait: 6s, facing: west}, [26, 13], {at: [28, 20], wait: 5s, facing: west}, [26, 15]]}
  - {kind: waiter, patrol: [{at: [26, 28], wait: 7s, facing: east}, [23, 26], {at: [23, 24], wait: 8s, facing: north}]}
  # The terrace and the gardens.
  - {kind: steward, patrol: [{at: [31, 29], wait: 3s, facing: east}, {at: [66, 29], wait: 3s, facing: west}]}
  - {kind: doorkeeper, at: [71, 31], facing: west}
  - {kind: doorkeeper, at: [32, 40], facing: southwest}
  - {kind: steward, patrol: [[44, 40], {at: [52, 40], wait: 2s}, [52, 52], {at: [44, 52], wait: 2s}]}
  - {kind: dog, patrol: [{at: [32, 47], wait: 2s}, [32, 54], {at: [63, 54], wait: 3s}, [32, 54]]}
  - {kind: steward, patrol: [{at: [14, 36], wait: 3s}, {at: [26, 39], wait: 3s, facing: south}, {at: [17, 29], wait: 3s, facing: north}]}
  # The maze.
  - {kind: doorkeeper, at: [65, 42], facing: 110}
  - {kind: doorkeeper, at: [65, 46], facing: 250}
  - {kind: dog, patrol: [{at: [87, 40], wait: 4s, facing: north}, {at: [87, 53], wait: 4s}]}
  - {kind: steward, sight: {range: 6}, patrol: [{at: [68, 54], wait: 4s, facing: east}, {at: [84, 54], wait: 3s, facing: west}]}
  # The carriage yard.
  - {kind: doorkeeper, at: [9, 21], facing: southeast}
  - {kind: doorkeeper, at: [13, 21], facing: southwest}
  - {kind: chamberlain, with: {captain: true}, patrol: [{at: [12, 5], wait: 4s, facing: east}, [18, 6], {at: [18, 18], wait: 3s, facing: west}, [11, 17]]}
  - {kind: dog, patrol: [{at: [3, 19], wait: 3s}, [3, 13], {at: [7, 6], wait: 4s}, [9, 13], [9, 18]]}
  # Harlequins chase each other from the fountain through the maze.
  - crowd: |
      {name: Fool1, kind: reveller, with: {pace: 1.9}} 55,43+6s 62,44 71,44 71,51 81,51 84,47+3s 84,51 71,51 71,44 62,44 56,41
      {name: Fool2, kind: reveller, at: [54, 42], with: {follows: Fool1}}
      {name: Fool3, kind: reveller, at: [55, 42], with: {follows: Fool1}}
      {name: Fool4, kind: reveller, at: [56, 42], with: {follows: Fool2}}
      {name: Fool5, kind: reveller, at: [54, 43], with: {follows: Fool3}}
      {name: Fool6, kind: reveller, at: [56, 43], with: {follows: Fool4}}
      {name: Fool7, kind: reveller, at: [54, 44], with: {follows: Fool5}}
      {name: Fool8, kind: reveller, at: [55, 44], with: {follows: Fool6}}
  # Late arrivals are shown from the lawn to the ballroom.
  - crowd: |
      {name: Late1, kind: belle, tree: file.tree.yaml, with: {pace: 1.8}} 22,41+8s 33,41 48,40 48,31 48,21+4s 48,39 33,41
      {name: Late2, kind: belle, tree: file.tree.yaml, at: [21, 40], with: {follows: Late1}}
      {name: Late3, kind: belle, tree: file.tree.yaml, at: [22, 40], with: {follows: Late1}}
      {name: Late4, kind: belle, tree: file.tree.yaml, at: [23, 40], with: {follows: Late2}}
      {name: Late5, kind: belle, tree: file.tree.yaml, at: [21, 41], with: {follows: Late3}}
      {name: Late6, kind: belle, tree: file.tree.yaml, at: [23, 41], with: {follows: Late4}}
      {name: Late7, kind: belle, tree: file.tree.yaml, at: [21, 42], with: {follows: Late5}}
  # The dancers. Their round is the wheel.
  - crowd: |
      {name: Heron, kind: belle, at: [55, 18], with: {in_line: [62, 16], in_star: [60, 10], turn: 0s}} 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18
      {kind: beau, at: [55, 19], with: {in_line: [62, 18], in_star: [60, 23], turn: 2s}} 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18
      {kind: belle, at: [54, 20], with: {in_line: [60, 18], in_star: [58, 24], turn: 2s}} 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20
      {kind: beau, at: [54, 21], with: {in_line: [61, 18], in_star: [56, 24], turn: 2s}} 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20
      {kind: belle, at: [53, 22], with: {in_line: [59, 18], in_star: [56, 20], turn: 2s}} 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22
      {kind: beau, at: [52, 23], with: {in_line: [58, 18], in_star: [57, 20], turn: 2s}} 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22
      {kind: belle, at: [51, 24], with: {in_line: [54, 18], in_star: [60, 21], turn: 2s}} 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24
      {kind: beau, at: [49, 24], with: {in_line: [51, 18], in_star: [59, 20], turn: 2s}} 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24
      {kind: belle, at: [48, 24], with: {in_line: [49, 18], in_star: [58, 20], turn: 2s}} 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24
      {kind: beau, at: [47, 24], with: {in_line: [46, 18], in_star: [41, 21], turn: 8s}} 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24
      {kind: belle, at: [45, 24], with: {in_line: [43, 18], in_star: [40, 20], turn: 8s}} 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24
      {kind: beau, at: [44, 23], with: {in_line: [41, 18], in_star: [39, 20], turn: 8s}} 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24
      {kind: belle, at: [43, 22], with: {in_line: [38, 18], in_star: [37, 20], turn: 8s}} 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22
      {kind: beau, at: [42, 21], with: {in_line: [37, 18], in_star: [37, 23], turn: 8s}} 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22
      {kind: belle, at: [42, 20], with: {in_line: [36, 18], in_star: [38, 24], turn: 8s}} 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20
      {kind: beau, at: [41, 19], with: {in_line: [35, 18], in_star: [40, 24], turn: 8s}} 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20
      {kind: belle, at: [41, 18], with: {in_line: [34, 18], in_star: [41, 22], turn: 8s}} 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18
      {kind: beau, at: [41, 17], with: {in_line: [34, 16], in_star: [40, 9], turn: 3s}} 42,16 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18
      {kind: belle, at: [42, 16], with: {in_line: [36, 16], in_star: [38, 9], turn: 3s}} 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16
      {kind: beau, at: [42, 15], with: {in_line: [35, 16], in_star: [37, 10], turn: 3s}} 43,14 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16
      {kind: belle, at: [43, 14], with: {in_line: [37, 16], in_star: [38, 13], turn: 3s}} 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14
      {kind: beau, at: [44, 13], with: {in_line: [38, 16], in_star: [39, 13], turn: 3s}} 45,12 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14
      {kind: belle, at: [45, 12], with: {in_line: [42, 16], in_star: [41, 11], turn: 3s}} 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12
      {kind: beau, at: [47, 12], with: {in_line: [45, 16], in_star: [41, 12], turn: 3s}} 48,12 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12
      {kind: belle, at: [48, 12], with: {in_line: [47, 16], in_star: [40, 13], turn: 3s}} 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12
      {kind: beau, at: [49, 12], with: {in_line: [50, 16], in_star: [60, 11], turn: 0s}} 51,12 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12
      {kind: belle, at: [51, 12], with: {in_line: [53, 16], in_star: [60, 12], turn: 0s}} 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12
      {kind: beau, at: [52, 13], with: {in_line: [55, 16], in_star: [59, 13], turn: 0s}} 53,14 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12
      {kind: belle, at: [53, 14], with: {in_line: [58, 16], in_star: [57, 13], turn: 0s}} 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14
      {kind: beau, at: [54, 15], with: {in_line: [59, 16], in_star: [56, 12], turn: 0s}} 54,16 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14
      {kind: belle, at: [54, 16], with: {in_line: [60, 16], in_star: [56, 9], turn: 0s}} 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16
      {kind: beau, at: [55, 17], with: {in_line: [61, 16], in_star: [58, 9], turn: 0s}} 55,18 54,20 53,22 51,24 48,24 45,24 43,22 42,20 41,18 42,16 43,14 45,12 48,12 51,12 53,14 54,16
      {kind: belle, at: [52, 18], with: {in_line: [56, 16], in_star: [59, 9], turn: 0s}} 51,16 49,14 47,14 45,16 44,18 45,20 47,22 49,22 51,20 52,18
      {kind: beau, at: [52, 17], with: {in_line: [55, 18], in_star: [57, 9], turn: 0s}} 51,16 49,14 47,14 45,16 44,18 45,20 47,22 49,22 51,20 52,18
      {kind: belle, at: [51, 16], with: {in_line: [53, 18], in_star: [56, 10], turn: 0s}} 49,14 47,14 45,16 44,18 45,20 47,22 49,22 51,20 52,18 51,16
      {kind: beau, at: [50, 15], with: {in_line: [52, 16], in_star: [56, 13], turn: 0s}} 49,14 47,14 45,16 44,18 45,20 47,22 49,22 51,20 52,18 51,16
      {kind: belle, at: [49, 14], with: {in_line: [50, 18], in_star: [58, 13], turn: 0s}} 47,14 45,16 44,18 45,20 47,22 49,22 51,20 52,18 51,16 49,14
      {kind: beau, at: [48, 14], with: {in_line: [47, 18], in_star: [37, 12], turn: 3s}} 47,14 45,16 44,18 45,20 47,22 49,22 51,20 52,18 51,16 49,14
      {kind: belle, at: [47, 14], with: {in_line: [45, 18], in_star: [37, 13], turn: 3s}} 45,16 44,18 45,20 47,22 49,22 51,20 52,18 51,16 49,14 47,14
      {kind: beau, at: [46, 15], with: {in_line: [44, 16], in_star: [37, 9], turn: 3s}} 45,16 44,18 45,20 47,22 49,22 51,20 52,18 51,16 49,14 47,14
      {kind: belle, at: [45, 16], with: {in_line: [42, 18], in_star: [39, 9], turn: 3s}} 44,18 45,20 47,22 49,22 51,20 52,18 51,16 49,14 47,14 45,16
      {kind: beau, at: [44, 17], with: {in_line: [40, 16], in_star: [41, 10], turn: 3s}} 44,18 45,20 47,22 49,22 51,20 52,18 51,16 49,14 47,14 45,16
      {kind: belle, at: [44, 18], with: {in_line: [40, 18], in_star: [41, 23], turn: 8s}} 45,20 47,22 49,22 51,20 52,18 51,16 49,14 47,14 45,16 44,18
      {kind: beau, at: [44, 19], with: {in_line: [41, 16], in_star: [39, 24], turn: 8s}} 45,20 47,22 49,22 51,20 52,18 51,16 49,14 47,14 45,16 44,18
      {kind: belle, at: [45, 20], with: {in_line: [43, 16], in_star: [37, 24], turn: 8s}} 47,22 49,22 51,20 52,18 51,16 49,14 47,14 45,16 44,18 45,20
      {kind: beau, at: [46, 21], with: {in_line: [44, 18], in_star: [37, 21], turn: 8s}} 47,22 49,22 51,20 52,18 51,16 49,14 47,14 45,16 44,18 45,20
      {kind: belle, at: [47, 22], with: {in_line: [46, 16], in_star: [38, 20], turn: 8s}} 49,22 51,20 52,18 51,16 49,14 47,14 45,16 44,18 45,20 47,22
      {kind: beau, at: [48, 22], with: {in_line: [49, 16], in_star: [56, 23], turn: 2s}} 49,22 51,20 52,18 51,16 49,14 47,14 45,16 44,18 45,20 47,22
      {kind: belle, at: [49, 22], with: {in_line: [51, 16], in_star: [56, 21], turn: 2s}} 51,20 52,18 51,16 49,14 47,14 45,16 44,18 45,20 47,22 49,22
      {kind: beau, at: [50, 21], with: {in_line: [52, 18], in_star: [57, 24], turn: 2s}} 51,20 52,18 51,16 49,14 47,14 45,16 44,18 45,20 47,22 49,22
      {kind: belle, at: [51, 20], with: {in_line: [54, 16], in_star: [59, 24], turn: 2s}} 52,18 51,16 49,14 47,14 45,16 44,18 45,20 47,22 49,22 51,20
      {kind: beau, at: [52, 19], with: {in_line: [56, 18], in_star: [60, 22], turn: 2s}} 52,18 51,16 49,14 47,14 45,16 44,18 45,20 47,22 49,22 51,20
  # The band.
  - crowd: |
      {kind: lord, at: [45, 7], facing: north, with: {chatty: false, stays_put: true}}
      {kind: lord, at: [48, 6], facing: south, with: {chatty: false, stays_put: true}}
      {kind: lord, at: [50, 6], facing: south, with: {chatty: false, stays_put: true}}
      {kind: lord, at: [52, 6], facing: south, with: {chatty: false, stays_put: true}}
  # Guests at supper, at cards and on the terrace.
  - crowd: |
      {kind: lord, at: [23, 17], facing: south}
      {kind: lady, at: [25, 17], facing: south}
      {kind: lord, at: [24, 19], facing: north}
      {kind: lady, at: [27, 19], facing: north}
      {kind: lord, at: [26, 21], facing: south}
      {kind: lady, at: [25, 23], facing: north}
      {kind: lord, at: [67, 18], facing: south}
      {kind: lady, at: [68, 19], facing: west}
      {kind: lord, at: [67, 20], facing: north}
      {kind: lady, at: [74, 18], facing: south}
      {kind: lord, at: [73, 19], facing: east}
      {kind: lady, at: [73, 23], facing: south}
      {kind: lord, at: [74, 24], facing: west}
      {kind: lady, at: [38, 30], facing: east}
      {kind: lord, at: [39, 29], facing: south}
      {kind: lady, at: [41, 30], facing: west}
      {kind: lord, at: [54, 30], facing: east}
      {kind: lady, at: [55, 31], facing: north}
      {kind: lord, at: [56, 30], facing: west}
      {kind: lady, at: [62, 30], facing: south}
      {kind: lord, at: [63, 29], facing: south}
  # Two are no crowd, but with any dancer they make one at the boudoir's door.
  - crowd: |
      {kind: lady, at: [74, 7], facing: north, with: {chatty: false}}
      {kind: lord, at: [75, 8], facing: northwest, with: {chatty: false}}
  # Cooks.
  - crowd: |
      {kind: servant, at: [22, 6], facing: north}
      {kind: servant, at: [25, 10], facing: south}
      {kind: servant, at: [28, 8], facing: west}
things:
  - {at: [80, 12], kind: loot, name: Heron's Fan, value: 800}
  - {at: [74, 13], kind: loot, name: Ashgrove Tiara, value: 450, optional: true}
  - {at: [75, 17], kind: loot, name: The Night's Winnings, value: 300, optional: true}
  - {at: [77, 24], kind: loot, name: Book of Hours, value: 250, optional: true}
  - {at: [47, 5], kind: loot, name: Silver Baton, value: 200, optional: true}
  - {at: [81, 47], kind: spot, name: gazebo}
  - {at: [15, 5], kind: spot, name: carriage}
  - {at: [29, 20], kind: spot, name: supper}
  # The guests hear poorly, so this reaches them within 48 tiles.
  - {at: [31, 8], kind: bell, name: supper, range: 128}
  - {at: [26, 29], kind: uniform, name: servant}
  - {at: [27, 5], kind: key, name: silver}
  - {at: [84, 4], kind: door, key: silver}
  - {at: [37, 2], kind: restricted, range: 20, admits: servant}
  - {at: [68, 2], kind: restricted, range: 20, admits: servant}
  - {at: [27, 10], kind: restricted, admits: servant}
  - {at: [81, 10], kind: restricted}
  - {at: [81, 20], kind: restricted}
  - {at: [85, 16], kind: laser, facing: west}
  - {at: [87, 16], kind: fuse_box, range: 9}
  - {at: [3, 2], kind: smoke_bomb}
  - {at: [68, 47], kind: coin}
  - {at: [48, 35], kind: checkpoint, radius: 3}
  - {at: [23, 28], kind: checkpoint}
  - {at: [9, 49], kind: sign, text: "Three guests close by will hide you, as long as you walk."}
  - {at: [45, 34], kind: sign, text: "On the hour: the Wheel. Ten past: the Avenue. Twenty past: the Stars. Half past: the Promenade."}
  - {at: [88, 27], kind: sign, text: "Library fuses at the end of this path."}
