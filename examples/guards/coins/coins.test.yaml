level: coins.yaml
seeds: 20
steps:
  - throw: [4, 2]
  - expect: {guard: Porter, near: [4, 2], within: 8s}
  - wait: 8s
  - throw: [4, 2]
  - expect: {guard: Porter, when: fooled == 2, within: 2s}
  - wait: 12s
  - throw: [4, 2]
  - expect: {guard: Porter, starts: see_through_it, within: 2s}
  - expect: {guard: Porter, never: investigate, for: 5s}
