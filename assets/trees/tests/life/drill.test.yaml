# A block moves on its sergeant's word and keeps its shape. Without him it stands.
level:
  kinds:
    recruit: {tree: drill.tree.yaml, sight: {range: 1}, with: {leader: Sergeant}}
  map: |
    ################
    #P#............#
    ###............#
    #..............#
    #..............#
    #..............#
    #..............#
    ################
  guards:
    - {name: Sergeant, at: [4, 1], kind: sentry, tree: drill.tree.yaml, with: {first_corner: [10, 1], second_corner: [10, 4]}}
    - {name: Left, at: [6, 1], kind: recruit}
    - {at: [7, 1], kind: recruit}
    - {at: [6, 2], kind: recruit}
    - {name: Right, at: [7, 2], kind: recruit}
seeds: 20
steps:
  - expect: {guard: Left, near: [6, 1], radius: 0.3, for: 4s}
  - expect: {guard: Sergeant, says: march, within: 2s}
  - expect: {guard: Left, near: [9, 1], radius: 0.2, within: 3s}
  - expect: {guard: Right, near: [10, 2], radius: 0.5}
  - expect: {guard: Right, near: [13, 5], radius: 0.3, within: 12s}
  - expect: {guard: Left, near: [12, 4], radius: 0.5}
  - knock_out: Sergeant
  - expect: {guard: Right, near: [13, 5], radius: 0.5, for: 20s}
