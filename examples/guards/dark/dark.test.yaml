level: dark.yaml
seeds: 20
steps:
  - invisible: true
  - noise: {at: [4, 1], reach: 12}
  - expect: {guard: Timid, says: not going, never: investigate, for: 5s}
  - noise: [10, 2]
  - expect: {guard: Timid, starts: investigate, within: 2s}
  - wait: 6s
  - put: [8, 2]
  - use
  - expect: {guard: Timid, says: Not the dark, within: 2s}
  - expect: {guard: Timid, near: [19, 2], radius: 3.5, when: not in_the_dark, within: 6s}
  - expect: {guard: Timid, near: [19, 2], radius: 3.5, for: 10s}
