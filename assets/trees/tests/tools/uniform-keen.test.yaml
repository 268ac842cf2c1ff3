# A captain and a dog see through a uniform as far as they see at all.
level:
  map: |
    ######################
    #P...................#
    #....................#
    #....................#
    ######################
  guards:
    - {name: Sentry, at: [14, 1], facing: west}
    - {name: Captain, at: [14, 2], facing: west, with: {captain: true}}
    - {name: Dog, kind: dog, at: [14, 3], facing: west, patrol: []}
  things:
    - {at: [2, 1], kind: uniform}
seeds: 20
steps:
  - use
  - put: [10, 2]
  - expect: {guard: Captain, when: sees_intruder, within: 0.5s}
  - expect: {guard: Dog, when: sees_intruder, within: 0.3s}
  - expect: {guard: Sentry, when: not sees_intruder}
