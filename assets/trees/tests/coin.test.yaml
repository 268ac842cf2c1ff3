# A coin draws a guard to where it lands, and then it goes back to its post.
level:
  map: |
    P.............
    #######..#####
    #######..#####
    #######..#####
  guards:
    - {at: [8, 3], kind: sentry, facing: south}
seeds: 5
steps:
  - invisible: true
  - throw: [8, 0]
  - expect: {starts: investigate, mood: suspicious, within: 3s}
  - expect: {near: [8, 0], radius: 1, within: 3s}
  - expect: {near: [8, 3], radius: 0.3, mood: calm, within: 10s}
