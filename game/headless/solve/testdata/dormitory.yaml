# Six sleepers, and a watchman who walks the aisle.
coins: 0
ambient: 0.2
kinds: {sleeper: {tree: routine.tree.yaml, with: {sleep_from: "18:00", sleep_until: "06:00"}}}
map: |
  ####################
  #P.#..............H#
  #..D..............$#
  #..#...............#
  #E.#H..............#
  ####################
guards:
  - crowd: |
      {kind: sleeper, at: [6, 1]}
      {kind: sleeper, at: [10, 1]}
      {kind: sleeper, at: [14, 1]}
      {kind: sleeper, at: [8, 4]}
      {kind: sleeper, at: [12, 4]}
      {kind: sleeper, at: [16, 4]}
  - {patrol: [{at: [16, 2], wait: 3s}, {at: [6, 3], wait: 3s}], sight: {range: 6, angle: 70}}
things:
  - batch: |
      {kind: spot, name: bed} 6,1 10,1 14,1 8,4 12,4 16,4
