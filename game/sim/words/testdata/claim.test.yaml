# Three want two chairs. The third gets the one that is given up.
level:
  map: |
    ####################
    #..................#
    #..................#
    #..................#
    ####################
    #P.................#
    ####################
  guards:
    - {name: Brief, at: [2, 1], kind: sentry, tree: sitter.tree.yaml, with: {stay: 3s}}
    - {name: Long, at: [17, 1], kind: sentry, tree: sitter.tree.yaml}
    - {name: Late, at: [10, 1], kind: sentry, tree: sitter.tree.yaml}
  things:
    - {at: [5, 3], kind: spot, name: chair}
    - {at: [14, 3], kind: spot, name: chair}
steps:
  - expect: {when: seated, at_least: 2, at_most: 2, within: 3s}
  - expect: {guard: Brief, near: [5, 3]}
  - expect: {guard: Long, near: [14, 3]}
  - expect: {guard: Late, near: [10, 1], radius: 0.5, for: 2s}
  - expect: {guard: Late, near: [5, 3], when: seated, within: 10s}
