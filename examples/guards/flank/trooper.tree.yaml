# A trooper runs to where he is sent, and hunts from there.
include: sentry.tree.yaml
subtrees:
  guard_priorities:
    select:
      - when: told(flank)   # The order comes first, or the captain's shots would call him off.
        do: flank
      - guard_priorities
  flank:
    - say(Sir!)
    - succeed: go_to(told_place(flank), 4.3)
    - forget(flank)
    - set(last_known, self)
