# Nobody hears a sneak. A walk is heard two tiles off, and a run five.
level:
  map: |
    P.....
    ......
    ......
    ......
    ......
    ......
  guards:
    - {name: Near, at: [3, 2], kind: sentry, facing: south, sight: {range: 1}}
    - {name: Far, at: [3, 5], kind: sentry, facing: south, sight: {range: 1}}
steps:
  - sneak: [5, 0]
  - expect: {when: heard(footsteps), at_most: 0}
  - walk: [0, 0]
  - expect: {guard: Near, when: heard(footsteps)}
  - expect: {guard: Far, when: not heard(footsteps)}
  - run: [5, 0]
  - expect: {guard: Far, when: heard(footsteps)}
