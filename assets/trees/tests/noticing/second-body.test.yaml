# One body could be an accident. The second is reported.
level:
  map: |
    ##################################
    #P..............................!#
    #................................#
    ##################################
  guards:
    - {name: First, at: [12, 1], facing: north, sight: {range: 1}}
    - {name: Second, at: [26, 1], facing: north, sight: {range: 1}}
    - {name: Warden, patrol: [[4, 2], [30, 2]], sight: {range: 5}}
seeds: 20
steps:
  - invisible: true
  - knock_out: First
  - knock_out: Second
  - expect: {guard: Warden, starts: revive, within: 15s}
  - wait: 3s
  - expect: {guard: Warden, when: body_found and to_report == 0 and alert_level == 0}
  - expect: {guard: Warden, when: alert_level >= 1, within: 90s}
