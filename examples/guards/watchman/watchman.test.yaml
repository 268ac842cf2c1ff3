level: watchman.yaml
seeds: 20
steps:
  - expect: {guard: Clerk, never: miss_him, for: 40s}
  - expect: {guard: Watchman, when: signed > 6}
  - knock_out: Watchman
  - expect: {guard: Clerk, says: late, within: 16s}
  - expect: {guard: Clerk, starts: revive, within: 25s}
  - expect: {guard: Watchman, starts: sign_in, within: 90s}
