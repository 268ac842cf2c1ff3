# The exit gets the first order, and whoever mans it stays there and fires, though the player is in plain sight.
level:
  map: |
    ####################
    #E.................#
    #....P.............#
    #..................#
    ####################
  guards:
    - {name: Captain, at: [11, 2], facing: west, with: {captain: true}}
    - {name: Private, at: [14, 1], facing: east}
invulnerable: true
seeds: 20
steps:
  - expect: {guard: Captain, says: way out, within: 4s}
  - expect: {guard: Private, starts: stand_watch, near: [1, 1], radius: 2, within: 8s}
  - expect: {guard: Private, starts: shoot, within: 12s}
  - expect: {guard: Private, near: [1, 1], radius: 2, for: 4s}
