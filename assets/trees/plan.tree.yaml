# A hunt with a plan. guard.tree.yaml includes this file.
#
# A captain who knows of an intruder gives out roles for as long as the hunt lasts. With no
# captain in earshot, the first guard who is sure sends two to cut the intruder off, and no more.
version: 1
include: watch.tree.yaml

facts:
  free_for_orders: false
  under_orders: false
  giving_orders: false
  posts_checked: false

queries:
  commander:
    from: nearby(self, 10, garrison)
    require: item.giving_orders
  captain_at_hand:
    from: nearby(self, 10, garrison)
    require: [item.captain, item.takes_reports]
  free_hand:
    from: nearby(self, 10, garrison)
    require: [item.free_for_orders, not item.under_orders, not item.captain, path_distance(self) <= 10]
    prefer: near(ahead(6))
  way_ahead:
    from: on_tiles(ring(last_known, 4, 9, rings=3))
    require: [unclaimed, path_distance(last_known) <= 14]
    prefer: [2 * near(ahead(7)), random]
  way_beside:
    from: on_tiles(ring(last_known, 4, 7, rings=2))
    require: [unclaimed, path_distance(last_known) <= 11]
    prefer: [far_from(self), near(ahead(3)), random]
  doorway:
    from: things(door, last_known, 14)
    require: [unclaimed, path_distance(last_known) <= 20]
    prefer: [near(ahead(6)), random]
  near_loot:
    from: free_slots(loot, self, 25)
  near_exit:
    from: free_slots(exit, self, 35)

subtrees:
  command_the_hunt:
    state: giving_orders
    forever:
      - shout
      - wait(0.2s)
      - order(cut_off, way_ahead, Cut him off!|Get ahead of him!)
      - order(cut_off, way_beside, Go round!|Take the flank!)
      - order(hold_doorway, doorway, Hold that door!|Block the doorway!)
      - order(cut_off, way_beside, You too! Go round!|The other side!)
      - order(guard_loot, near_loot, Guard the valuables!)
      - order(man_exit, near_exit, Man the way out!)
      - order(sweep_area, way_ahead, Sweep the place!|Search over there!)
      - say: The rest of you after him!|After him!
      - wait(3s)

  stand_in_for_captain:
    succeed:
      - invert: query(commander)
      - invert: query(captain_at_hand)
      - state: giving_orders
        do:
          - wait(0.2s)
          - order(cut_off, way_ahead, Cut him off!|Get ahead of him!)
          - order(cut_off, way_beside, Go round!)
          - wait(12s)

  order(role, where, words):
    succeed:
      - query(where)
      - query(free_hand)
      - tell(free_hand, role, where)
      - set(free_hand.under_orders, true)
      - say(words)
      - wait(0.6s)

  carry_out_orders:
    - succeed:
        timeout: 25s
        fallback:
          - {when: told(cut_off), do: cut_him_off}
          - {when: told(hold_doorway), do: hold_the_doorway}
          - {when: told(guard_loot), do: man(loot_post)}
          - {when: told(man_exit), do: man(exit_post)}
          - {when: told(sweep_area), do: sweep_the_area}
    - drop_orders

  cut_him_off: ["go_to(told_place(cut_off), 4.6, within=1)", "face(last_known, 1s)"]

  hold_the_doorway:
    - go_to(told_place(hold_doorway), 4.3)
    - face(last_known, 12s)

  sweep_the_area:
    - go_to(told_place(sweep_area), 3.4, within=2)
    - repeat: 3
      do: [query(search_spot), search, look_around(1.2s)]

  drop_orders:
    - forget(cut_off)
    - forget(hold_doorway)
    - forget(guard_loot)
    - forget(man_exit)
    - forget(sweep_area)
    - set(under_orders, false)

  # The bell is heard everywhere, and needs no orders. Those posted nearest get the first chance.
  answer_the_bell:
    fallback:
      - - set(alert_level, 1)
        - fallback: [{when: posted_near(14)}, wait(0.5s)]
        - fallback: [man(exit_post), man(loot_post)]
      - set(posts_checked, true)
