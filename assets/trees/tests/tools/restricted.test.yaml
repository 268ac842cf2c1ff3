# Behind the wrong door, only the uniform that the room admits passes.
level:
  map: |
    ######################
    #P......#............#
    #.......D............#
    #.......#............#
    ######################
  guards:
    - {name: Sentry, at: [17, 2], facing: west}
  things:
    - {at: [2, 1], kind: uniform, name: sentry}
    - {at: [1, 3], kind: uniform, name: patroller}
    - {at: [14, 1], kind: restricted, admits: sentry}
seeds: 20
steps:
  - use
  - put: [11, 2]
  - expect: {guard: Sentry, when: not sees_intruder, for: 3s}
  - put: [1, 3]
  - use
  - put: [11, 2]
  - expect: {guard: Sentry, when: sees_intruder, within: 0.5s}
