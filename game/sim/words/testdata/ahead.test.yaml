# An intruder who stands is expected to go away from the guard, and one who walks to keep going.
level:
  map: |
    ####################
    #..................#
    #..................#
    #..................#
    ####################
    #P.................#
    ####################
  guards: [{at: [3, 2], facing: east, sight: {range: 16, angle: 120}, tree: guesser.tree.yaml}]
steps:
  - expect: {when: not has(guess), for: 500ms}
  - put: [12, 2]
  - expect: {when: "guess == [16, 2]", within: 10s}
  - walk: [9, 2]
  - expect: {when: "distance(guess, [5, 2]) < 1.5"}
