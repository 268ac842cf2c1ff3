# A sentry stands on the way, and leaves it to light a lamp again.
coins: 0
ambient: 0.1
map: |
  ################
  #P.............#
  #.....L........#
  #..............#
  #..............#
  ####.#######.###
  ####E#######$###
  ################
guards: [{at: [12, 4], facing: west, sight: {range: 9, angle: 60}}]
things: [{at: [6, 2], kind: lamp, radius: 2}]
