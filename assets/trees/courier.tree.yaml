# A civilian to be tailed. It waits for the player to come near, then walks its patrol, and now and then looks behind it.
version: 1
name: courier
include: civilian.tree.yaml

facts:
  waits_within: {value: 12, about: How many tiles off the player must be for it to set out.}
  pace: {value: 1.6, about: How many tiles it walks in a second.}
  looks_back_every: {value: 10s, about: How long it walks between looks.}

  set_out: false
  gap: 1000

subtrees:
  job:
    - succeed:
        while: not set_out
        do:
          - wait(0.5s)
          - succeed: set(gap, distance(player))
          - succeed: {when: gap <= waits_within, do: "set(set_out, true)"}
    - forever:
        - race: [patrol(pace), wait(looks_back_every)]
        - look_back

  # It stops and speaks first, which is the player's warning.
  look_back:
    - say: Hm?|Is somebody there?|Footsteps?
    - wait(1.2s)
    - turn_by(90)
    - turn_by(90)
    - wait(1.5s)
