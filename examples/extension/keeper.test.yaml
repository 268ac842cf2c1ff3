level: vault.yaml
steps:
  - sneak: [6, 2]
  - expect: {guard: Keeper, starts: go_to, within: 1s}
  - sneak: [1, 3]
  - use
  - expect: {guard: Keeper, starts: reset_plate, within: 20s}
  - expect: {guard: Keeper, when: not plate_down, within: 3s}
