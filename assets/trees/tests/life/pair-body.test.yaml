# One who goes back for the other finds the body.
level:
  map: |
    ########################################
    #......................................#
    #.####################################.#
    #.#P#................................#.#
    #.####################################.#
    #......................................#
    ########################################
  guards:
    - {name: Front, at: [4, 1], patrol: [[38, 1], [38, 5], [1, 5], [1, 1]], tree: pair.tree.yaml}
    - {name: Back, at: [2, 1], patrol: [], tree: pair.tree.yaml, with: {leader: Front}}
seeds: 20
steps:
  - expect: {guard: any, never: miss_partner, for: 55s}
  - expect: {guard: Back, near: Front, radius: 3}
  - knock_out: Back
  - expect: {guard: Front, starts: miss_partner, within: 12s}
  - expect: {guard: Front, starts: revive, within: 15s}
