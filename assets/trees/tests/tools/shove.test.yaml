# A shove floors a guard and the one behind it for four seconds. They get up hunting.
level:
  map: |
    ######################
    #P...................#
    #....................#
    #....................#
    ######################
  guards:
    - {name: Front, at: [10, 2], facing: west}
    - {name: Back, at: [11, 2], facing: west}
seeds: 20
steps:
  - put: [9, 2]
  - shove
  - expect: {guard: Front, near: [11, 2], radius: 0.5}
  - expect: {when: not sees_intruder, at_least: 2, for: 3.8s}
  - expect: {when: hunting, at_least: 2, within: 0.5s}
