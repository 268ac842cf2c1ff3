# Two who walk together. One who has not seen the other for a while calls out, and goes back to look.
include: guard.tree.yaml
facts:
  partner: {type: guard}
  leads: false
  missing: false
  parted_at: {type: place}
subtrees:
  duty:
    select:
      - when: sees(partner)
        do: [clear(missing), together]
      - when: not missing
        do:
          - succeed: set(parted_at, seen(partner))
          - race: [together, wait(4s)]
          - miss_partner
      - patrol
  together:
    select:
      - when: leads
        do: patrol
      - follow(partner)
  miss_partner:
    - say(Where did you go?|Where are you?)
    - set(missing, true)
    - set(wary, true)
    - set(lead, parted_at)
