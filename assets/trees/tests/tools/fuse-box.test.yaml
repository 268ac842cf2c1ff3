# A pulled fuse puts out lamps and cameras, until the nearest guard has come and mended it.
level:
  ambient: 0
  map: |
    ######################
    #P..........L........#
    #....................#
    #....................#
    ######################
  guards:
    - {name: Sentry, at: [11, 3], facing: south}
    - {name: Camera, kind: camera, at: [8, 1], facing: east, sweep: 0, operator: none}
  things:
    - {at: [2, 1], kind: fuse_box, range: 14}
seeds: 20
steps:
  - expect: {guard: Sentry, when: "brightness([12, 2]) > 0.5"}
  - use
  - expect: {guard: Sentry, when: "brightness([12, 2]) < 0.1"}
  - put: [10, 1]
  - expect: {guard: Camera, when: not sees_intruder, for: 1s}
  - put: [20, 3]
  - expect: {guard: Sentry, starts: mend_the_fuse, within: 10s}
  - expect: {guard: Sentry, when: "brightness([12, 2]) < 0.1", for: 11s}
  - expect: {guard: Sentry, when: "brightness([12, 2]) > 0.5", within: 6s}
  - put: [10, 1]
  - expect: {guard: Camera, when: sees_intruder, within: 1s}
