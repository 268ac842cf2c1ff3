# A bright hall that only a uniform crosses, with a captain to keep clear of.
coins: 0
kinds: {chief: {like: patroller, with: {captain: true}}}
map: |
  ########################
  #P..#..................#
  #...#..................#
  #...D..................#
  #...#................$.#
  #...#..................#
  #E..#..................#
  #####..................#
  ########################
guards:
  - {at: [19, 1], facing: west, sight: {range: 20, angle: 60}}
  - {at: [11, 7], facing: north, sight: {range: 9, angle: 170}}
  - {kind: chief, patrol: [{at: [8, 1], wait: 4s, facing: north}, {at: [18, 1], wait: 4s, facing: north}], sight: {range: 5}}
things: [{at: [3, 1], kind: uniform}]
