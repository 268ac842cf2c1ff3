# A body that was dragged out of sight is not found.
level:
  map: |
    ...................P
    #################.##
    #################.##
    ###############...##
  guards:
    - {name: Victim, at: [18, 0], kind: sentry, facing: west}
    - {name: Walker, patrol: [{at: [0, 0], wait: 6s}, [12, 0]]}
steps:
  - takedown
  - takedown # This one drags the body,
  - sneak: [15, 3]
  - takedown # and this one drops it.
  - expect: {guard: Walker, never: wake_colleague, when: not body_found, for: 20s}
  - expect: {guard: Victim, near: [15, 3], radius: 1}
