# At the second alert a patrol takes a lamp, which lights the ground round it.
level:
  ambient: 0
  map: |
    ##########################
    #$.$.$.$.......!.........#
    #P.......................#
    #E########################
  guards:
    - {name: Warden, patrol: [[14, 2], [2, 2]]}
    - {name: Second, patrol: [[13, 1], [8, 1]], sight: {range: 1}}
seeds: 20
steps:
  - invisible: true
  - walk: [1, 1]
  - walk: [7, 1]
  - expect: {when: has_lamp, at_most: 0}
  - expect: {when: alert_level == 2, within: 120s}
  - expect: {when: has_lamp and brightness > 0.9, within: 60s}
