level: flank.yaml
seeds: 20
invulnerable: true
steps:
  - walk: [9, 4]
  - expect: {guard: Trooper, starts: flank, within: 5s}
  - expect: {guard: Trooper, near: [6, 4], radius: 2, within: 8s}
  - expect: {guard: Stranger, when: not told(flank), for: 1s}   # He is not of the squad.
