# Nobody who belongs here runs or creeps.
level:
  map: |
    ######################
    #P...................#
    #....................#
    #....................#
    ######################
  guards:
    - {name: Sentry, at: [16, 2], facing: west}
  things:
    - {at: [2, 1], kind: uniform}
seeds: 20
steps:
  - use
  - walk: [10, 2]
  - expect: {guard: Sentry, when: not sees_intruder, for: 1s}
  - run: [13, 1]
  - expect: {guard: Sentry, when: sees_intruder}
