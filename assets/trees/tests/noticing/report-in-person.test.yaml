# With no bell, the news goes by runner, and to a captain rather than to whoever is nearest.
level:
  map: |
    ################################
    #P$............................#
    #..............................#
    #E##############################
  guards:
    - {name: Warden, patrol: [[8, 2], [4, 2]]}
    - {name: Clerk, at: [20, 1], facing: east}
    - {name: Captain, at: [29, 2], facing: east, with: {captain: true}}
seeds: 20
steps:
  - invisible: true
  - walk: [2, 1]
  - expect: {guard: Warden, starts: report_in_person, within: 30s}
  - expect: {guard: Warden, near: Captain, radius: 3, within: 15s}
  - expect: {guard: Captain, when: wary and alert_level == 1, within: 3s}
