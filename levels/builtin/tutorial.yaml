version: 1
name: First Night
brief: A sleepy customs house, and one trick of the trade in every room.
briefing: |
  Candlewick is a town where the Provost taxes lamplight, and so it is a fine town for thieves.

  I am Magpie, and I buy what you bring. First show me that you can bring it. The customs house keeps what it seizes in five rooms, under watchmen who carry no guns and want no trouble.

  I have chalked some advice on the walls. Read it.
debrief: Five gems, and you are still in one piece. Magpie bites one, nods, and says that she has real work for you.
par: 4m
challenges: [no_alarm, all_loot, under_par]
ambient: 0.16
coins: 0
map: |
  ##########################################################
  ###################.....##################################
  #...####..$c###cc.........c#####.cc.cc.cc.################
  #.P.####.L..###c...........#####....L.....####c.c...cc..c#
  #...####...##........L.......#####.ccc.#######..c....c...#
  #....##.....D................#####.....#####....c........#
  #c.L.......##................D......$......D....c........#
  #cc........##................###...........#....c........#
  ##....c....##................#################..c.L......#
  ##...cc....##................#################..c........#
  ##############.............cc#################..c........#
  #####################################c...c####..c........#
  ##c.....c############################.....####..c.......c#
  ##.......#########c.......c##########.....####..c..c...cc#
  ##.......#########.........##########.....#####D##########
  ##..##...###....c#...L.....##########.....####....c#######
  ##..##.$.........D.........##########.....####....c#######
  ##..##.L.###.....#.........##########.....####.....#######
  ##..##...#####D###.........#....#####.....####.....#######
  ##..##...####...##...ccccc......#..................#######
  ##.......####.L.##..............D...........L......#######
  ##.......####c.c##c.............#c................c#######
  ##......c#################################################
  ###D########################################A...........##
  ##...#c......cc############H...........cc###....ccc.....##
  ##...#....L....############..............###............##
  ##...#.........############..............###.....L......##
  ##........$....############....###D##...L####===##====#D##
  ##.............############....#L...#....#..............c#
  ##..############.Hc....#.......=....#....D...$...........#
  ##..###......###.......D.......##==##....#...............#
  ##..###......##.....L..#.................###########..L..#
  ##.......##............####..............###########...E.#
  ##.......##........cc.H####c............H###########c....#
  ##########################################################
guards:
  # The yard: his far zone is dark along the south wall.
  - {at: [21, 1], facing: south, sight: {range: 10, angle: 80}, tree: tutorial.tree.yaml}
  # The counting room: the only way leads within earshot of a walk.
  - {at: [36, 5], facing: north, sight: {range: 5}, tree: tutorial.tree.yaml}
  # The store: all lit, but the counter runs from door to door.
  - {at: [54, 9], facing: west, sight: {range: 9}, tree: tutorial.tree.yaml}
  # The passage: the lamp that lights it stands where he cannot see it.
  - {at: [39, 12], facing: south, sight: {range: 10, angle: 60}, tree: tutorial.tree.yaml}
  # The hall: he stands before the door until a coin calls him away.
  - {at: [18, 16], facing: east, sight: {range: 7}, tree: tutorial.tree.yaml}
  # The cellar: one blocks the way with his back turned, and one comes round to find him.
  - {at: [10, 16], facing: west, sight: {range: 6}, tree: tutorial.tree.yaml}
  - patrol: [{at: [2, 14], wait: 8s, facing: south}, [3, 21], [6, 21], {at: [6, 16], wait: 2s, facing: east}, [6, 13]]
    sight: {range: 6}
    tree: tutorial.tree.yaml
  # The strongroom: he is meant to see you.
  - {at: [14, 27], facing: west, sight: {range: 7}, tree: tutorial.tree.yaml}
  # The office: a plain round to slip in behind.
  - patrol: [{at: [29, 25], wait: 2s}, {at: [38, 25], wait: 2s}, {at: [38, 32], wait: 2s}, {at: [29, 32], wait: 2s}]
    sight: {range: 6}
    tree: tutorial.tree.yaml
  # The guardroom: two to watch through the glass with the overlay open.
  - patrol: [{at: [45, 25], wait: 3s, facing: north}, {at: [54, 25], wait: 3s, facing: north}]
    sight: {range: 3}
    tree: tutorial.tree.yaml
  - {at: [49, 23], facing: east, sight: {range: 3}, tree: tutorial.tree.yaml}
things:
  - {at: [2, 4], kind: sign, text: "Move with {move}. Take every gem, then find the exit."}
  - {at: [10, 5], kind: sign, text: "Walk into a door to open it. Hold {peek} to look ahead."}
  - {at: [6, 6], kind: sign, text: "{pause} pauses the game, and has the briefing, the controls and the settings."}
  - {at: [3, 6], kind: lamp, radius: 4}
  - {at: [9, 3], kind: lamp, radius: 4}

  - {at: [13, 6], kind: sign, text: "The near half of a cone always sees you. The far half sees you only in the light. Go round by the dark."}
  - {at: [21, 4], kind: lamp, radius: 5}

  - {at: [30, 6], kind: sign, text: "The rings show how far your steps carry. Hold {sneak} to creep past his back."}
  - {at: [36, 3], kind: lamp, radius: 6}

  - {at: [44, 6], kind: sign, text: "Hold {sneak} close behind low cover and nobody sees you, even in the light."}
  - {at: [50, 8], kind: lamp, radius: 8}

  - {at: [42, 6], kind: checkpoint, radius: 1}
  - {at: [41, 6], kind: sign, text: "A flag is a checkpoint. {retry} takes you back to the last one, should things go wrong."}

  - {at: [47, 16], kind: sign, text: "Press {use} by a lamp to put it out. A guard who sees it dead will light it again."}
  - {at: [44, 20], kind: lamp, radius: 9}

  - {at: [31, 20], kind: sign, text: "Take the coins. Hold {throw} and aim with {aim} until the ring reaches him. Let go to throw, and he will go and look."}
  - {at: [30, 20], kind: coin}
  - {at: [29, 19], kind: coin}
  - {at: [29, 20], kind: coin}
  - {at: [29, 21], kind: coin}
  - {at: [28, 20], kind: coin}
  - {at: [21, 15], kind: lamp, radius: 6}

  - {at: [17, 16], kind: checkpoint, radius: 1}
  - {at: [15, 16], kind: sign, text: "Creep up behind him and press {takedown}. Press it again to drag him to the closet, or his friend will wake him."}
  - {at: [14, 20], kind: lamp, radius: 3}
  - {at: [7, 17], kind: lamp, radius: 4}

  - {at: [3, 22], kind: sign, text: "{quicksave} saves anywhere. {quickload} goes back there. Try it now: the next room is risky."}
  - {at: [3, 24], kind: checkpoint, radius: 1}
  - {at: [3, 26], kind: sign, text: "Being seen is not the end. Snatch the gem, hold {run} and lose him down the winding passage."}
  - {at: [10, 25], kind: lamp, radius: 6}
  - {at: [15, 32], kind: sign, text: "Your ghost marks where they last saw you. Press {use} at a hiding place well away from it, and wait."}
  - {at: [20, 31], kind: lamp, radius: 4}

  - {at: [25, 30], kind: sign, text: "The red door needs the red key. Watch his round, then follow him."}
  - {at: [24, 30], kind: checkpoint, radius: 1}
  - {at: [54, 23], kind: loot, name: Sergeant's wages, value: 30, optional: true}
  - {at: [33, 29], kind: key, name: red}
  - {at: [41, 29], kind: door, key: red}
  - {at: [32, 28], kind: lamp, radius: 6}
  - {at: [40, 27], kind: lamp, radius: 4}

  - {at: [53, 28], kind: sign, text: "A purse is optional. Push on for it and risk what you have, or leave now."}
  - {at: [43, 29], kind: sign, text: "The last gem opens the exit. On later jobs, never being seen and harming nobody earns the rating Ghost."}
  - {at: [50, 29], kind: sign, text: "{overlay} shows what each guard waits for, and what wakes him. A run that looks sets no record, so save it for your next."}
  - {at: [49, 26], kind: lamp, radius: 6}
  - {at: [54, 31], kind: lamp, radius: 4}
