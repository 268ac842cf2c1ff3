level: rout.yaml
seeds: 20
steps:
  - invisible: true
  # Another's body does not frighten them.
  - knock_out: Porter
  - expect: {guard: Abel, when: sees_fallen(Porter) and not sees_fallen(Sergeant), within: 1s}
  - expect: {guard: recruit, never: lose_heart, for: 1s}
  - knock_out: Sergeant
  - expect: {guard: recruit, starts: cower, at_least: 2, within: 3s}
  - expect: {guard: Baker, when: told(run)}
  - wait: 6s
  - expect: {guard: recruit, near: Sergeant, radius: 8, at_most: 0, for: 5s}
