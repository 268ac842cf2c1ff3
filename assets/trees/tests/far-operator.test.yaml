# An operator runs to what its camera saw, however far that is.
level:
  map: |
    ...P.............................................
  guards:
    - {name: Operator, at: [48, 0], facing: east}
    - {at: [0, 0], kind: camera, facing: east, sweep: 0}
invulnerable: true
steps:
  - expect: {guard: Operator, mood: alert, within: 6s}
  - invisible: true
  - expect: {guard: Operator, near: player, within: 15s}
