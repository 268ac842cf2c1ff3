# One who cannot find the other calls out, looks, and gives him up.
level:
  map: |
    ################
    #P#..........#.#
    ################
  guards:
    - {name: Front, patrol: [[4, 1], [11, 1]], tree: pair.tree.yaml, with: {partner: Back}}
    - {name: Back, at: [14, 1], patrol: [], tree: pair.tree.yaml, with: {leader: Front}}
seeds: 20
steps:
  - knock_out: Back
  - expect: {guard: Front, starts: miss_partner, within: 35s}
  - expect: {guard: Front, says: something's wrong, within: 15s}
  - expect: {guard: Front, when: alone and wary}
