# A patrol skips a stop that cannot be reached.
level:
  map: |
    ......#.#P
  guards:
    - patrol: [[0, 0], [7, 0], [5, 0]]
steps:
  - expect: {near: [5, 0], radius: 0.5, within: 10s}
  - expect: {near: [0, 0], radius: 0.5, within: 10s}
