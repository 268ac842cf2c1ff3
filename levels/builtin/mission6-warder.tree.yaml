# A warder with two places: one for the count, and one for the rest of the day.
version: 1
name: warder
include: guard.tree.yaml

facts:
  office: {type: place, about: Its other place than where it starts.}
  counts_at_post: {value: false, about: It starts where it stands for the count.}
  calls: {value: false, about: It calls the roll.}
  charge: {type: guard, about: A prisoner whom it looks in on.}
  bars: {type: place, about: From where it looks.}

conditions:
  count_is_on: during(20:00, 21:30, 4:00) or summoned

subtrees:
  duty:
    select:
      - when: not has(office)
        do: patrol
      - when: count_is_on and counts_at_post
        race: [hold_post(2.8), call_the_roll]
      - when: count_is_on
        do: [say(That's the count.|She'll keep.), stand_at_office]
      - when: counts_at_post
        do: stand_at_office
      - when: has(charge) and has(bars)
        do: [{race: [hold_post(2.8), wait(25s)]}, look_in]
      - hold_post(2.8)

  stand_at_office:
    - succeed: go_to(office, 2.8)
    - forever: [look_around(3s), wait(3s)]

  call_the_roll:
    forever:
      - wait(6s)
      - succeed:
          when: calls
          call_out: Stand for the count!|Eyes front!|Two hundred and eighty-eight, and one in the black cell.

  look_in:
    - go_to(bars)
    - face(tile(35, 13), 1s)
    - fallback:
        - when: sees(charge)
          say: Still with us?|Dawn soon, forger.
        - [call_out(She's gone!), raise_suspicion(4), raise_alarm, clear(charge)]
