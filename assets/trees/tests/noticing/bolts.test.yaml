# At the third alert doors are bolted. The player can still force one, and is heard doing so.
level:
  map: |
    ##########################
    #P$$$$$$$.....!..........#
    #........................#
    #.##################D#####
    #E##################.#####
    ##########################
  guards:
    - {patrol: [[12, 2], [3, 2]]}
    - {patrol: [[12, 1], [3, 1]]}
    - {patrol: [[17, 1], [23, 1]]}
    - {patrol: [[17, 2], [23, 2]]}
    - {name: Listener, at: [24, 2], facing: east, sight: {range: 0}}
invulnerable: true
seeds: 20
steps:
  - invisible: true
  - walk: [8, 1]
  - expect: {when: alert_level == 3, within: 120s}
  - expect: {starts: bolt, within: 60s}
  - expect: {says: bolt, within: 30s}
  - wait: 6s
  - knock_out: patroller
  - put: [20, 2]
  - invisible: false
  - sneak: [20, 4]
  - expect: {guard: Listener, when: heard(footsteps)}
