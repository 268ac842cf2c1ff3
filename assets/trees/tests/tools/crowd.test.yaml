# Three civilians hide a player who has no uniform, and the trusting sort mind nobody who walks.
level:
  kinds:
    guest: {side: civilians, carries: [], tree: still.tree.yaml, look: {figure: civilian}, with: {trusting: true}}
  map: |
    ######################
    #P...................#
    #....................#
    #....................#
    ######################
  guards:
    - {name: Sentry, at: [19, 2], facing: west}
    - {kind: guest, at: [13, 1], facing: west}
    - {kind: guest, at: [13, 3], facing: west}
    - {kind: guest, at: [11, 1], facing: west}
seeds: 20
steps:
  - walk: [12, 2]
  - expect: {when: not sees_intruder, at_least: 4, for: 5s}
  - walk: [17, 2]
  - expect: {guard: Sentry, when: sees_intruder, within: 1s}
