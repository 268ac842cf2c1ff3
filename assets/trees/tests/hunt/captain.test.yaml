# A captain gives out roles aloud, and they are taken up.
level: hall.yaml
invulnerable: true
seeds: 20
steps:
  - expect: {guard: Captain, starts: command_the_hunt, within: 5s}
  - invisible: true
  - expect: {guard: Captain, says: "!", within: 3s}
  - expect: {starts: cut_him_off, at_least: 2, within: 8s}
  - expect: {starts: hold_the_doorway, within: 8s}
  - expect: {starts: stand_watch, near: [7, 4], radius: 2, within: 20s}
  - expect: {starts: stand_watch, near: [1, 9], radius: 2, within: 20s}
