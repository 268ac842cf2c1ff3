# A shot carries further than a shout, and starts a hunt.
level:
  map: |
    ######################
    #P...................#
    ######################
  guards:
    - {name: Shooter, at: [4, 1], facing: west}
    - {name: Far, at: [20, 1], facing: east}
invulnerable: true
seeds: 20
steps:
  - expect: {guard: Shooter, starts: shoot, within: 3s}
  - expect: {guard: Far, when: not hunting}
  - expect: {guard: Far, when: hunting and heard(gunfire), within: 2s}
