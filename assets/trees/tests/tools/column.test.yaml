# Beside two others in the same uniform, the player passes right under a sentry's nose.
level:
  map: |
    ######################
    #P...................#
    #....................#
    #....................#
    ######################
  guards:
    - {name: Sentry, at: [16, 2], facing: west}
    - {at: [15, 1], patrol: [], facing: east}
    - {at: [15, 3], patrol: [], facing: east}
  things:
    - {at: [2, 1], kind: uniform}
seeds: 20
steps:
  - use
  - walk: [15, 2]
  - expect: {mood: calm, at_least: 3, for: 5s}
