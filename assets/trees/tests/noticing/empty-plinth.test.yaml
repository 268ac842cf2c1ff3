# A guard who passes an empty plinth takes the news to the bell, and only then does the alert rise.
level:
  map: |
    ##########################
    #P$.....................!#
    #........................#
    #E##.###################$#
    ####.#####################
    ##########################
  guards: [{name: Warden, patrol: [[20, 2], [4, 2]], sight: {range: 6}}]
seeds: 20
steps:
  - invisible: true
  - walk: [2, 1]
  - walk: [4, 4]
  - expect: {guard: Warden, starts: inspect_trouble, within: 20s}
  - expect: {guard: Warden, starts: report_by_bell, when: wary and alert_level == 0, within: 10s}
  - expect: {guard: Warden, near: [24, 1], when: alert_level == 1, within: 15s}
  - expect: {never: inspect_trouble, for: 60s}
