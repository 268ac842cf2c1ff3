# At the third alert the exit is manned, and hiding places are searched in pairs.
level:
  map: |
    ################################
    #P$$$$$$$.....!................#
    #..............................#
    #..............................#
    #E#######################H######
    ################################
  guards:
    - {patrol: [[12, 2], [3, 2]]}
    - {patrol: [[12, 3], [3, 3]]}
    - {patrol: [[22, 1], [28, 1]]}
    - {patrol: [[22, 2], [28, 2]]}
    - {patrol: [[22, 3], [28, 3]]}
seeds: 20
steps:
  - invisible: true
  - walk: [8, 1]
  - expect: {when: alert_level == 3, within: 120s}
  - expect: {starts: stand_watch, near: [1, 4], radius: 2, within: 15s}
  - expect: {starts: join_the_sweep, within: 100s}
