level: pair.yaml
seeds: 20
steps:
  - expect: {guard: any, never: miss_partner, for: 30s}
  - expect: {guard: Back, near: Front, radius: 3, within: 5s}
  - knock_out: Back
  - expect: {guard: Front, starts: miss_partner, within: 6s}
  - expect: {guard: Front, starts: revive, within: 30s}
