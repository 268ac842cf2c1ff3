# A captain knows a forgery, and nobody moves.
level:
  map: |
    ##############################
    #P...........................#
    #............................#
    #............................#
    ##############################
  guards:
    - {name: Captain, at: [6, 1], facing: west, with: {captain: true}}
    - {name: Hearer, at: [8, 3], facing: south}
  things:
    - {at: [2, 1], kind: order_board, name: gate}
    - {at: [27, 2], kind: spot, name: gate}
seeds: 20
steps:
  - invisible: true
  - use
  - expect: {when: alert_level == 1, within: 20s}
  - expect: {guard: Hearer, near: [8, 3], for: 10s}
