# A civilian who hears a shot runs from it.
level:
  kinds:
    clerk: {side: civilians, carries: [], tree: civilian.tree.yaml, look: {figure: civilian}, sight: {range: 1}}
  map: |
    ########################################
    #P.....................................#
    #......................................#
    ########################################
  guards:
    - {name: Sentry, at: [5, 1], facing: west}
    - {name: Clerk, kind: clerk, at: [14, 2]}
invulnerable: true
seeds: 20
steps:
  - expect: {guard: Sentry, starts: shoot, within: 3s}
  - expect: {guard: Clerk, starts: flee, says: "!", within: 2s}
  - expect: {guard: Clerk, near: [24, 2], radius: 4, within: 4s}
