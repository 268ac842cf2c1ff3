# The dinner bell sends those on their rounds to the table for a minute. Sentries stay.
level:
  map: |
    ##############################
    #P#.................#........#
    #.#.................D........#
    #.#.................#........#
    ##############################
  guards:
    - {name: First, patrol: [[4, 1], [8, 1]]}
    - {name: Second, patrol: [[4, 3], [8, 3]]}
    - {name: Sentry, at: [12, 1], facing: south}
  things:
    - {at: [1, 2], kind: bell, name: dinner}
    - {at: [25, 2], kind: spot, name: dinner}
    - {at: [27, 1], kind: spot, name: seat, facing: east}
seeds: 20
steps:
  - use
  - expect: {near: dinner, radius: 3.5, at_least: 2, within: 16s}
  - expect: {starts: eat, at_most: 1, within: 4s}
  - expect: {guard: Sentry, near: [12, 1], for: 35s}
  - expect: {near: dinner, radius: 3.5, at_least: 2}
  - expect: {near: [6, 2], radius: 4, at_least: 2, within: 30s}
