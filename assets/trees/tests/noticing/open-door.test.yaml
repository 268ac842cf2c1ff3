# A door left open is shut, by a guard who is wary from then on.
level:
  map: |
    ####################
    #P.#...............#
    #..D...............#
    ####################
  guards: [{name: Warden, patrol: [[18, 2], [7, 2]], sight: {range: 6}}]
seeds: 20
steps:
  - invisible: true
  - walk: [4, 2]
  - walk: [1, 1]
  - expect: {guard: Warden, starts: shut_the_door, within: 20s}
  - expect: {guard: Warden, near: [3, 2], when: wary, within: 10s}
  - wait: 3s
  - expect: {never: shut_the_door, for: 40s}
