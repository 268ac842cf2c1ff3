# A bright square under two sentries' eyes, crossed by keeping among the stallholders.
coins: 0
kinds: {holder: {side: civilians, carries: [], sight: {range: 0}, hearing: 0}}
map: |
  ######################
  #P.#..............#..#
  #..#..............#..#
  #..D..............D.$#
  #..#..............#..#
  #E.#..............#..#
  ####..............####
  ####..............####
  ######################
guards:
  - {at: [8, 7], facing: north, sight: {range: 9, angle: 100}}
  - {at: [14, 7], facing: north, sight: {range: 9, angle: 100}}
  - crowd: |
      {kind: holder} 4,2
      {kind: holder} 5,2
      {kind: holder} 6,2
      {kind: holder} 7,2
      {kind: holder} 8,2
      {kind: holder} 9,2
      {kind: holder} 10,2
      {kind: holder} 11,2
      {kind: holder} 12,2
      {kind: holder} 13,2
      {kind: holder} 14,2
      {kind: holder} 15,2
      {kind: holder} 16,2
      {kind: holder} 17,2
