# Smoke breaks the line of sight, and a hunter who runs into it stands coughing until it clears.
level:
  map: |
    ######################
    #P...................#
    #....................#
    #....................#
    ######################
  guards:
    - {name: Sentry, at: [16, 2], facing: west}
seeds: 20
steps:
  - put: [11, 2]
  - expect: {guard: Sentry, mood: alert, within: 3s}
  - smoke
  - expect: {guard: Sentry, when: not sees_intruder, within: 0.3s}
  - sneak: [6, 2]
  - expect: {guard: Sentry, when: in_smoke and not sees_intruder, for: 4s}
  - expect: {guard: Sentry, when: not in_smoke, within: 3s}
