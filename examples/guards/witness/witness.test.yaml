level: witness.yaml
seeds: 20
steps:
  - walk: [2, 4]
  - expect: {guard: Clerk, starts: fetch_a_guard, within: 3s}
  - invisible: true
  - expect: {guard: Watchman, mood: calm, for: 3s}   # Nobody has told him yet.
  - expect: {guard: Watchman, starts: follow, within: 15s}
  - expect: {guard: Watchman, near: [2, 4], radius: 3, within: 20s}
