# A lamp out of reach cannot be used. Within reach, each use switches it.
level:
  map: |
    ####################
    #..................#
    #..................#
    #..................#
    ####################
    #P.................#
    ####################
  ambient: 0
  guards: [{at: [9, 2], kind: sentry, tree: user.tree.yaml}]
  things: [{at: [3, 2], kind: lamp}]
steps:
  - expect: {when: refused and uses == 0, within: 1500ms}
  - expect: {when: "brightness([3, 2]) > 0.9 and brightness([18, 2]) == 0", for: 3s}
  - expect: {when: uses == 1 and brightness == 0, within: 4s}
  - expect: {when: uses == 1, for: 1800ms}
  - expect: {when: uses == 2 and brightness > 0.5, within: 400ms}
