# A wedged door holds the hunters for ten seconds from when they reach it.
level:
  map: |
    ######################
    #P......#............#
    #.......D............#
    #.......D............#
    ######################
  guards:
    - crowd: |
        {facing: west} 15,1
        {facing: west} 15,2
        {facing: west} 15,3
        {facing: west} 16,2
seeds: 20
steps:
  - walk: [7, 2]
  - wedge
  - put: [1, 2]
  - alarm: player
  - expect: {starts: batter, within: 4s}
  - expect: {near: [2, 2], radius: 5.9, at_least: 0, at_most: 0, for: 9.5s}
  - expect: {near: [2, 2], radius: 5, within: 4s}
