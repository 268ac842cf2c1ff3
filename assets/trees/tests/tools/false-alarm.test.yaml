# A false alarm rings six seconds after it is set, and draws even a sentry to the panel.
level:
  map: |
    ######################
    #P...................#
    #....................#
    #....................#
    ######################
  guards:
    - {name: Sentry, at: [19, 2], facing: east}
  things:
    - {at: [1, 1], kind: alarm_panel}
seeds: 20
steps:
  - use
  - invisible: true
  - expect: {alarm: false, for: 5.5s}
  - expect: {alarm: true, within: 1s}
  - expect: {guard: Sentry, near: [1, 1], radius: 2, within: 8s}
