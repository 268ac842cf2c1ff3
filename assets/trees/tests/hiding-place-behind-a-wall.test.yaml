# A searcher asks for a hiding place near the last sighting, and finds the one behind a wall not worth the walk.
level:
  map: |
    ...P............
    ###############.
    ...H............
  guards:
    - {at: [0, 0], facing: east}
invulnerable: true
steps:
  - expect: {mood: alert, within: 6s}
  - invisible: true
  - expect: {starts: check_hiding_place, never: go_to_claim, for: 10s}
