# However many have a shot, three take it.
level:
  map: |
    #########
    #.......#
    #.......#
    #...P...#
    #.......#
    #.......#
    #########
  guards:
    - {at: [1, 1], facing: southeast}
    - {at: [4, 1], facing: south}
    - {at: [7, 1], facing: southwest}
    - {at: [1, 5], facing: northeast}
    - {at: [4, 5], facing: north}
    - {at: [7, 5], facing: northwest}
invulnerable: true
seeds: 20
steps:
  - expect: {starts: shoot, at_least: 3, at_most: 3, within: 1.8s}
