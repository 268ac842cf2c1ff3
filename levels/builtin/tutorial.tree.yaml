# The tutorial's watchmen never shoot, and are slower than a running player.
version: 1
name: watchman
include: guard.tree.yaml

subtrees:
  hunt:
    select:
      - when: sure
        race: [call_for_help, fight]
      - when: fresh_clue
        do: pursue(3)
      - when: at_last_known
        do: check_hiding_place
      - comb

  fight:
    forever:
      select:
        - when: in_reach
          do: [strike, wait(2s)]
        - chase(3)

  # He keeps his back turned for long enough to be passed at leisure.
  look_into_it:
    select:
      - when: at_lead
        do:
          - wait(7s)
          - say: Nothing.|Rats, I suppose.
          - drop_lead
      - do: [wonder, turn, investigate]
