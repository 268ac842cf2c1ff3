# Only the two nearest look into a noise, but footsteps right beside a third are never left to them.
level:
  map: |
    ...=P.....
  guards:
    - {name: Busy, at: [1, 0], facing: west}
    - {at: [2, 0], facing: west}
    - {name: Third, at: [9, 0], facing: east}
steps:
  - noise: {at: [2, 0], reach: 3}
  - expect: {guard: Busy, starts: turn, within: 100ms}
  - walk: [8, 0]
  - expect: {guard: Third, starts: turn}
