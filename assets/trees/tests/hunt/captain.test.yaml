# A captain gives out roles aloud, and they are taken up.
level: hall.yaml
invulnerable: true
seeds: 20
steps:
  - expect: {guard: Captain, starts: command_the_hunt, within: 5s}
  - expect: {guard: Captain, says: way out, within: 6s}
  - expect: {starts: cut_him_off, at_least: 2, within: 3s}
  - expect: {starts: stand_watch, near: [1, 9], radius: 2, within: 8s}
  - expect: {when: on_post, near: [7, 4], radius: 2, within: 12s}
  - expect: {when: told(hold_doorway), within: 20s}
