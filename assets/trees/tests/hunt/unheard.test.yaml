# Orders go by voice, so a guard behind a wall knows nothing of the hunt.
level:
  map: |
    ##############
    #P...........#
    #............#
    ##############
    #............#
    ##############
  guards:
    - {name: Captain, at: [5, 1], facing: west, with: {captain: true}}
    - {name: Near, at: [11, 2], facing: east}
    - {name: Walled, at: [5, 4], facing: east}
invulnerable: true
seeds: 20
steps:
  - expect: {guard: Near, when: hunting, within: 5s}
  - expect: {guard: Walled, when: not hunting and not under_orders, for: 10s}
