# A squad's message reaches the leader and the mates in earshot, and nobody else.
level:
  map: |
    ####################
    #..................#
    #..................#
    #..................#
    ####################
    #P.................#
    ####################
  kinds:
    member: {tree: squad.tree.yaml}
  guards:
    - {name: Speaker, at: [2, 2], kind: member, with: {leader: Chief, speaks: true}}
    - {name: Chief, at: [4, 1], kind: member}
    - {name: Mate, at: [4, 3], kind: member, with: {leader: Chief}}
    - {name: Far, at: [18, 1], kind: member, with: {leader: Chief}}
    - {name: Loner, at: [1, 1], kind: member}
    - {name: Other, at: [1, 3], kind: member, with: {leader: Loner}}
steps:
  - expect: {when: told(go), at_least: 2, at_most: 2, within: 1s}
  - expect: {guard: Chief, near: [9, 2], when: teller(go) == Speaker, within: 5s}
  - expect: {guard: Mate, near: [9, 2], radius: 2, within: 5s}
