# Round a player who stands still, three close in and the rest keep their distance.
level:
  map: |
    ###################
    #.................#
    #.................#
    #.................#
    #.................#
    #.................#
    #........P........#
    #.................#
    #.................#
    #.................#
    #.................#
    #.................#
    ###################
  guards:
    - crowd: |
        {facing: east} 3,4
        {facing: east} 3,5
        {facing: east} 3,6
        {facing: east} 3,7
        {facing: east} 3,8
        {facing: west} 15,4
        {facing: west} 15,5
        {facing: west} 15,6
        {facing: west} 15,7
        {facing: west} 15,8
        {facing: south} 8,1
        {facing: south} 10,1
invulnerable: true
seeds: 20
steps:
  - expect: {when: hunting, at_least: 12, within: 5s}
  - expect: {near: player, radius: 1.6, at_least: 0, at_most: 5, for: 25s}
  - expect: {near: player, radius: 6.5, at_least: 9}
