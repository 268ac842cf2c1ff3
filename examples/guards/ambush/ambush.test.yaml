level: ambush.yaml
seeds: 20
invulnerable: true
steps:
  - alarm: [3, 3]
  - expect: {guard: Lurker, starts: face, within: 6s}
  - expect: {guard: Lurker, near: gap, radius: 4, for: 5s}
  - sneak: [8, 3]
  - expect: {guard: Lurker, never: fight, for: 2s}
  - walk: [11, 3]
  - expect: {guard: Lurker, starts: shoot, within: 3s}
