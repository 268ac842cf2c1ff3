# An armed guard of the intruders' side ignores the player, and attacks the garrison.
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
    burglar: {side: intruders}
  guards:
    - {name: Porter, at: [9, 2], facing: east, tree: decoy.tree.yaml}
    - {name: Sly, at: [4, 2], kind: burglar, facing: east}
    - {name: Lookout, at: [4, 5], kind: burglar, facing: west}
steps:
  - expect: {guard: Lookout, mood: calm, for: 500ms}
  - expect: {guard: Sly, starts: shoot, within: 5s}
  - expect: {guard: Lookout, never: shoot, for: 5s}
