# A guard with no shot left and no armory closes in and strikes.
level:
  map: |
    ....P
  guards:
    - {at: [0, 0], kind: sentry, facing: east}
invulnerable: true
seeds: 3
steps:
  - expect: {when: not loaded and not has_magazine, never: strike, within: 25s}
  - expect: {starts: strike, near: player, within: 5s}
