# News that never arrives changes nothing.
level:
  map: |
    ##########################
    #P$.....................!#
    #........................#
    #E########################
    #........................#
    ##########################
  guards:
    - {name: Warden, patrol: [[12, 2], [4, 2]]}
    - {name: Clerk, at: [24, 4], facing: east}
seeds: 20
steps:
  - invisible: true
  - walk: [2, 1]
  - expect: {guard: Warden, starts: report_trouble, within: 30s}
  - wait: 2s
  - knock_out: Warden
  - expect: {guard: Clerk, when: alert_level == 0 and not wary, for: 30s}
