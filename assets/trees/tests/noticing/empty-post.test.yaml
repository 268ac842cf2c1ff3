# A sentry who is dragged off is missed by the next patrol to pass.
level:
  map: |
    ########################
    #.....................!#
    #.P....................#
    #.######################
    #.....................##
    ########################
  guards:
    - {name: Sentry, at: [3, 2], facing: east}
    - {name: Warden, patrol: [{at: [21, 1], wait: 12s, facing: east}, [5, 1]], sight: {range: 6}}
seeds: 20
steps:
  - invisible: true
  - knock_out: Sentry
  - takedown
  - walk: [8, 4]
  - expect: {guard: Warden, starts: inspect_trouble, within: 30s}
  - expect: {guard: Warden, when: alert_level == 1, within: 25s}
