# Without the captain a stand-in sends men to cut the intruder off, but nobody thinks of the doors, the loot or the exit.
level: hall.yaml
invulnerable: true
seeds: 20
steps:
  - knock_out: Captain
  - expect: {guard: Corporal, starts: stand_in_for_captain, within: 5s}
  - expect: {when: told(cut_off), within: 3s}
  - expect: {when: told(hold_doorway) or told(guard_loot) or told(man_exit), at_most: 0, for: 15s}
