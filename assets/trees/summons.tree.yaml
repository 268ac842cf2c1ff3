# What calls a guard away from its job: a bell, or an order on a board. guard.tree.yaml includes this file.
version: 1

facts:
  stays_put: {value: false, about: No bell or posted order calls it away.}
  posted_to: {type: place, about: Where an order that it has read or heard sends it.}
  sent_away: false

conditions:
  answers_bells: has_round

queries:
  seat_at_summons:
    about: A free seat within 16 tiles of where the bell calls it to.
    from: free_slots(seat, summons, 16)
    require: reachable
    prefer: [near(summons), random]
    pick: all

subtrees:
  answer_summons:
    - random: [wait(0.3s), wait(0.8s), wait(1.4s), wait(2s), [wait(0.5s), say(There's the bell.|That's early.|Coming!)]]
    - succeed: query(seat_at_summons)
    - fallback:
        - when: claim(seat_at_summons)
          do: ["go_to(claimed, 2.8, within=0.2)", face(claimed), eat(forever)]
        - muster(summons, forever)

  muster(where, time):
    - succeed: go_to(where, 2.8, within=2)
    - face(where, time)

  # The order is read out to all in earshot. A captain knows the hand that it should be in.
  read_the_order:
    - go_to(claimed, 2.2, within=1.4)
    - face(claimed, 2s)
    - fallback:
        - when: captain
          do: [say(This is a forgery!|I never wrote this!), "set(wary, true)", add(to_report)]
        - - call_out: New orders! We're to move out.|Orders! Everybody with me.
          - succeed: tell(everyone, move_out, ordered_to)
          - set(posted_to, ordered_to)
          - set(sent_away, true)

  move_out:
    - succeed: {when: told(move_out), do: "set(posted_to, told_place(move_out))"}
    - set(sent_away, true)
    - forget(move_out)
    - succeed: {timeout: 60s, do: "muster(posted_to, forever)"}
    - say: Nobody's coming. Back to our posts.|Some mistake, I suppose.
    - set(sent_away, false)
