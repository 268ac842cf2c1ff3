# Whoever watched a camera's picture goes to see why it has gone.
level:
  map: |
    ####################
    #P.................#
    #..................#
    #################.!#
    ####################
  guards:
    - {name: Eye, at: [3, 1], kind: camera, facing: east}
    - {name: Operator, at: [17, 3], facing: south}
seeds: 20
steps:
  - invisible: true
  - knock_out: Eye
  - expect: {guard: Operator, starts: inspect_trouble, within: 20s}
  - expect: {guard: Operator, when: alert_level == 1, within: 25s}
