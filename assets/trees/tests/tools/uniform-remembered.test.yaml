# One who has been sure of the player in a uniform knows it again. One who was only told does not.
level:
  map: |
    ######################
    #P...................#
    #....................#
    #....................#
    ######################
  guards:
    - {name: Witness, at: [16, 2], facing: west}
    - {name: Other, at: [20, 3], facing: west, tree: still.tree.yaml}
  things:
    - {at: [2, 1], kind: uniform}
seeds: 20
steps:
  - use
  - put: [15, 2]
  - expect: {guard: Witness, mood: alert, within: 2s}
  - invisible: true
  - wait: 1s
  - put: [14, 1]
  - wait: 45s
  - put: [12, 2]
  - invisible: false
  - expect: {guard: Witness, mood: alert, within: 3s}
  - expect: {guard: Other, when: not sees_intruder}
