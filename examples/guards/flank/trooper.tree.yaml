# A trooper runs to where he is sent, and hunts from there.
include: sentry.tree.yaml
tree:
  forever:
    select:
      - when: told(flank)   # The order comes first, or the captain's shots would call him off.
        do: flank
      - when: hunting
        do: hunt
      - when: has_lead
        do: look_into_it
      - hold_post
subtrees:
  flank:
    - say(Sir!)
    - succeed: go_to(told_place(flank), 4.3)
    - forget(flank)
    - set(last_known, self)
