# An hour takes a second, so 12:30 comes after 1.5 s, and again 24 s later.
level:
  map: |
    ####################
    #..................#
    #..................#
    #..................#
    ####################
    #P.................#
    ####################
  clock: {start: "11:00", day: 24s}
  guards: [{at: [1, 1], kind: sentry, tree: hours.tree.yaml}]
steps:
  - expect: {when: "lunches == 0 and not during(12:30, 13:00)", never: say, for: 1400ms}
  - expect: {when: "lunches == 1 and during(12:30, 13:00)", says: Lunch, within: 200ms}
  - wait: 600ms
  - expect: {when: "not during(12:30, 13:00) and not night", for: 8700ms}
  - expect: {when: night, within: 300ms}
  - expect: {when: night and lunches == 1, for: 7800ms}
  - expect: {when: not night, within: 300ms}
  - expect: {when: lunches == 1, for: 6300ms}
  - expect: {when: lunches == 2, says: Lunch, within: 300ms}
