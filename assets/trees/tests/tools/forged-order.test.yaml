# The first to see a forged order reads it out, and all in earshot march off for a minute.
level:
  map: |
    ##############################
    #P...........................#
    #............................#
    #............................#
    ##############################
  guards:
    - {name: Reader, at: [6, 1], facing: west}
    - {name: Hearer, at: [8, 3], facing: south}
    - {name: Doorman, at: [9, 3], facing: south, with: {stays_put: true}}
  things:
    - {at: [2, 1], kind: order_board, name: gate}
    - {at: [27, 2], kind: spot, name: gate}
seeds: 20
steps:
  - invisible: true
  - use
  - expect: {guard: Reader, says: orders, within: 8s}
  - expect: {near: gate, radius: 4, at_least: 2, within: 15s}
  - expect: {guard: Doorman, near: [9, 3]}
  - expect: {when: wary, at_most: 0, for: 30s}
  - expect: {guard: Hearer, near: [8, 3], within: 40s}
