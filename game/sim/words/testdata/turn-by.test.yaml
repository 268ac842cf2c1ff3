# Turns are clockwise, and add up.
level:
  map: |
    ####################
    #..................#
    #..................#
    #..................#
    ####################
    #P.................#
    ####################
  guards: [{at: [9, 2], facing: east, tree: turner.tree.yaml}]
steps:
  - expect: {when: "turns == 1 and front == [9, 3]", within: 2s}
  - expect: {when: "turns == 2 and front == [10, 3]", within: 2s}
  - expect: {when: "turns == 3 and front == [10, 2]", within: 2s}
  - expect: {when: "turns == 4 and front == [8, 2]", within: 2s}
