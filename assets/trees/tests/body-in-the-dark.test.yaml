# A body in the dark, far half of a cone is not seen.
level:
  ambient: 0
  map: |
    ........P
  guards:
    - {at: [7, 0], facing: west}
    - {name: Watcher, at: [0, 0], facing: east}
steps:
  - takedown
  - expect: {guard: Watcher, never: wake_colleague, when: not wary, for: 3s}
