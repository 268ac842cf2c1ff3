# A guard who falls for two coins. At the third he looks the other way, for whoever throws them.
include: sentry.tree.yaml
facts:
  fooled: 0
  patience: 2
queries:
  thrower:
    from: on_tiles(ring(self, 3, 6))
    require: reachable
    prefer: far_from(lead)
subtrees:
  look_into_it:
    fallback:
      - when: heard(coin) and fooled >= patience
        do: see_through_it
      - [count_coin, turn, investigate, look_around, drop_lead]
  count_coin:
    succeed:
      when: heard(coin)
      add: fooled
  see_through_it:
    - say(Not again. Who's throwing those?)
    - set(wary, true)
    - succeed: [query(thrower), go_to(thrower), look_around]
    - drop_lead
