# Two watch a bright shop from one side, and the counters have gaps that only a dash crosses.
coins: 0
map: |
  ######################
  #....................#
  #....................#
  #....................#
  #....................#
  #....................#
  ###ccccc.ccccc.ccccc##
  #P.................$E#
  ######################
guards:
  - {at: [7, 1], facing: south}
  - {at: [15, 1], facing: south}
