# The garrison fells a guard of the intruders' side with three shots, and leaves it lying.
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
    burglar: {side: intruders, carries: [], tree: decoy.tree.yaml}
  guards:
    - {name: Porter, at: [3, 2], facing: east}
    - {name: Sly, at: [8, 2], kind: burglar, facing: east}
steps:
  - invisible: true
  - expect: {guard: Porter, mood: alert, starts: shoot, within: 5s}
  - expect: {guard: Porter, when: sees_intruder, for: 2500ms}
  - expect: {guard: Porter, when: not sees_intruder, within: 2s}
  - wait: 500ms
  - expect: {guard: Porter, never: shoot, when: not sees_intruder, for: 1s}
  - expect: {guard: Porter, never: revive, when: not sees(body), for: 40s}
  - expect: {outcome: unfinished}
