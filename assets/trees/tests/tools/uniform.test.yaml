# A uniform passes at a walk and at a distance, but not from near.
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
  - walk: [12, 2]
  - expect: {guard: Sentry, mood: calm, when: not sees_intruder, for: 5s}
  - walk: [15, 2]
  - expect: {guard: Sentry, mood: alert, within: 2s}
