# A convict, who sees nothing and tells nobody. It is placed where it stands for the count, and goes from there to the stones and to its cell.
version: 1
name: convict

facts:
  cell: {type: place, about: Where it sleeps.}

tree:
  forever:
    select:
      - when: alarm_ringing
        do: [dawdle, to_the_cell]
      - when: during(20:00, 21:30, 4:00) or summoned
        race: [[dawdle, hold_post(2.6)], grumble]
      - when: during(21:30, 22:40, 4:00)
        do:
          - dawdle
          - succeed: go_to(shifted(post, first_rank, first_stone), 2.4, within=0.3)
          - work(forever)
      - [dawdle, to_the_cell]

subtrees:
  dawdle: {random: [wait(0.2s), wait(0.6s), wait(1s), wait(1.5s)]}

  to_the_cell:
    - succeed: go_to(cell, 2.6, within=0.3)
    - wait(forever)

  grumble:
    forever:
      - random: [wait(17s), wait(43s), wait(71s), wait(130s), wait(200s), wait(300s)]
      - random: [say(Here.|Present.|Still here.|Stay close. They only count heads.|Ring that bell and they all come running.), wait(1s), wait(2s), wait(3s)]
