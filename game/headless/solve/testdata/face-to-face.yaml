# Two sentries watch each other across the loot, and one coin must move both.
coins: 1
map: |
  ###################
  #.................#
  #.................#
  #.................#
  #........$........#
  #.................#
  #########D#########
  #P...............E#
  ###################
guards:
  - {at: [6, 4], facing: east, sight: {range: 7, angle: 60}}
  - {at: [12, 4], facing: west, sight: {range: 7, angle: 60}}
things: [{at: [9, 6], kind: door, open: true}]
