# The bell sends those on their rounds nearby to the exit and the loot, wherever the intruder is.
level:
  map: |
    ##################################################
    #E......$.......................................P#
    #................................................#
    ##################################################
  guards:
    - {patrol: [[3, 2], [12, 2]]}
    - {patrol: [[14, 1], [10, 1]]}
    - {name: Third, patrol: [[20, 2], [24, 2]]}
seeds: 20
steps:
  - invisible: true
  - alarm: player
  - expect: {starts: stand_watch, near: [1, 1], radius: 2, within: 10s}
  - expect: {starts: stand_watch, near: [8, 1], radius: 2, within: 10s}
  - expect: {guard: Third, when: alert_level == 1, near: player, radius: 6, within: 15s}
