# A dog follows the intruder's scent, barks for the guards, and bites. Over a body it barks for help.
version: 1
name: dog
include: guard.tree.yaml

queries:
  handler:
    from: nearby(self, 10, garrison)
    require: item.takes_reports
    prefer: [near(self), random]

tree:
  forever:
    select:
      - when: in_smoke
        do: cough
      - when: unsure
        do: stare
      - when: sure
        race: [bark, maul]
      - when: hunting and fresh_clue
        do: pursue(4.8)
      - when: hunting and at_last_known
        do: nose_out
      - when: smells_intruder
        do: [track, sniff]
      - when: hunting
        do: comb
      - when: noticed_body
        do: bark_over_body
      - when: has_lead
        do: nose_about
      - race: [duty, ask_to_be_let_out]

subtrees:
  duty: patrol(2)

  ask_to_be_let_out:
    forever:
      select:
        - when: shut_in
          do:
            - wait(7s)
            - say: Whine...|Woof?
            - succeed: [query(handler), "tell(handler, let_me_out)"]
        - wait(forever)

  bark:
    forever:
      - say: Woof!|Grrr!
      - shout
      - wait(2s)

  maul:
    forever:
      select:
        - when: in_reach
          do: [strike(speed=4.8), wait(600ms)]
        - chase(4.8)

  nose_out:
    - query(hiding_place)
    - when: claim(hiding_place)
      do: [go_to_claim, rummage]

  nose_about:
    select:
      - when: at_lead
        do: [sniff, drop_lead]
      - do: [turn, investigate(2.8)]
