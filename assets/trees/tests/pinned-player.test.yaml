# A guard cannot walk through a player who has a wall behind them.
level:
  map: |
    ############
    #P.........#
    ############
  guards:
    - {name: Walker, patrol: [[9, 1], [1, 1]], sight: {range: 0}}
invulnerable: true
seeds: 20
steps:
  - expect: {guard: Walker, near: player, radius: 0.8, within: 8s}
  - expect: {near: player, radius: 0.4, at_most: 0, for: 20s}
