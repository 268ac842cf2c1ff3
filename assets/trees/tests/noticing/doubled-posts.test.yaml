# Four thefts bring the second alert, and what is left gets a guard of its own.
level:
  map: |
    ##########################
    #P$.$.$.$......!.........#
    #........................#
    #E#####################.##
    #####################$..##
    ##########################
  guards:
    - {name: Warden, patrol: [[14, 2], [3, 2]]}
    - {name: Second, patrol: [[22, 1], [18, 1]], sight: {range: 2}}
seeds: 20
steps:
  - invisible: true
  - walk: [8, 1]
  - expect: {when: alert_level == 2, within: 90s}
  - expect: {starts: stand_watch, near: [21, 4], radius: 2, within: 10s}
