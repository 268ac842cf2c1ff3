# A courier waits for the player, walks its way, and looks behind it.
level:
  kinds:
    courier: {side: civilians, carries: [], tree: courier.tree.yaml, look: {figure: civilian}}
  map: |
    ################################################
    #P.............................................#
    ################################################
  guards:
    - {name: Heron, kind: courier, patrol: [[16, 1], {at: [46, 1], wait: 60s}]}
seeds: 20
steps:
  - expect: {guard: Heron, near: [16, 1], for: 10s}
  - walk: [6, 1]
  - expect: {guard: Heron, starts: look_back, within: 12s}
  - expect: {guard: Heron, near: [46, 1], within: 20s}
