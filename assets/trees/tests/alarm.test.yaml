# One guard runs to the panel. The alarm reaches through walls, and dies down 45 s after the last sighting.
level:
  map: |
    !........P
    ..........
    ##########
    ..........
  guards:
    - {at: [5, 0], kind: sentry, facing: east}
    - {at: [5, 1], kind: sentry, facing: east}
    - {name: Behind, at: [5, 3], kind: sentry, facing: east}
invulnerable: true
seeds: 3
steps:
  - expect: {starts: sound_alarm, at_most: 1, alarm: true, within: 10s}
  - invisible: true
  - expect: {guard: Behind, mood: searching, within: 1s}
  - expect: {alarm: true, for: 43s}
  - expect: {alarm: false, within: 3s}
  - expect: {guard: Behind, mood: calm, when: wary, within: 2s}
