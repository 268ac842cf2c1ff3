# A trooper runs to where he is sent, and hunts from there.
include: sentry.tree.yaml
subtrees:
  duty:
    select:
      - when: told(flank)
        do: flank
      - hold_post
  flank:
    - say(Sir!)
    - succeed: go_to(told_place(flank), 4.3)
    - forget(flank)
    - set(last_known, self)
