# A sentry keeps the door until he goes to bed, over two minutes in.
coins: 0
clock: {start: "20:30"}
kinds: {porter: {tree: routine.tree.yaml, with: {sleep_from: "22:50", sleep_until: "06:00"}}}
map: |
  ##################
  #P.#......#......#
  #..D......#......#
  #..#...........$.#
  #..#......#.....E#
  ##################
guards: [{kind: porter, at: [10, 3], facing: west, sight: {range: 5}}]
things: [{at: [11, 1], kind: spot, name: bed}]
