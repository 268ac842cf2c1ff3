# The clothes of a guard who is down pass as well as any.
level:
  map: |
    ######################
    #P...................#
    #....................#
    #....................#
    ######################
  guards:
    - {name: Victim, at: [3, 1], facing: east}
    - {name: Sentry, at: [20, 2], facing: west}
seeds: 20
steps:
  - sneak: [2, 1]
  - takedown
  - use
  - walk: [16, 2]
  - expect: {guard: Sentry, mood: calm, for: 4s}
