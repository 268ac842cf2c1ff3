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
    from: on_tiles(ring(last_known, 5, 14, rings=4, points=16))
    require: [unclaimed, path_distance(last_known) <= 18]
    prefer: [4 * near(ahead(13)), random]
  way_beside:
    from: on_tiles(ring(last_known, 5, 11, rings=3))
    require: [unclaimed, path_distance(last_known) <= 15]
    prefer: [2 * near(ahead(9)), not line_of_sight(last_known), random]
  doorway:
    from: things(door, last_known, 14)
    require: [unclaimed, path_distance(last_known) <= 20]
    prefer: [near(ahead(6)), random]
  ring_place:
    from: on_tiles(ring(last_known, 3.5, 5, rings=2, points=12))
    require: [unclaimed, line_of_sight(last_known), path_distance(self) <= 10]
    prefer: near(self)
  near_loot:
    from: free_slots(loot, self, 25)
  near_exit:
    from: free_slots(exit, self, 35)

subtrees:
  # An order takes two seconds, which is time to read it. What matters most comes first, while there are hands for it.
  command_the_hunt:
    state: giving_orders
    forever:
      - shout
      - wait(0.2s)
      - order(man_exit, near_exit, You! Man the way out!)
      - order_two(cut_off, way_ahead, You two! Cut him off!|You two! Get ahead of him!)
      - shout
      - order_two(cut_off, way_beside, You two! Go round!|You two! Take the flank!)
      - shout
      - order(guard_loot, near_loot, You! Guard the valuables!)
      - order(hold_doorway, doorway, Hold that door!|Block the doorway!)
      - order(sweep_area, way_ahead, Sweep the place!|Search over there!)
      - call_out: The rest of you after him!|Close the ring!
      - wait(2s)

  stand_in_for_captain:
    succeed:
      - invert: query(commander)
      - invert: query(captain_at_hand)
      - state: giving_orders
        do:
          - wait(1.5s)
          - order_two(cut_off, way_ahead, Cut him off!|Get ahead of him!)
          - wait(12s)

  order(role, where, words):
    succeed: ["send(role, where)", call_out(words), wait(2s)]

  order_two(role, where, words):
    succeed: ["send(role, where)", call_out(words), {succeed: "send(role, where)"}, wait(2s)]

  send(role, where):
    - query(where)
    - query(free_hand)
    - tell(free_hand, role, where)
    - set(free_hand.under_orders, true)

  # Those with a post keep it in sight of the intruder, and those sent round keep running. A sweep ends on sight.
  carry_out_orders:
    - succeed:
        timeout: 25s
        fallback:
          - {when: told(cut_off), do: cut_him_off}
          - {when: told(hold_doorway), do: hold_the_doorway}
          - {when: told(guard_loot), do: man(loot_post)}
          - {when: told(man_exit), do: man(exit_post)}
          - {when: told(sweep_area), do: [{when: not sure, do: sweep_the_area}]}
    - drop_orders

  cut_him_off:
    state: on_post
    do:
      - timeout: 8s
        do: go_to(told_place(cut_off), 5, within=1)
      - face(last_known, 1s)

  hold_the_doorway:
    state: on_post
    do:
      - go_to(told_place(hold_doorway), 4.3)
      - race: [wait(15s), "keep_post(face(last_known, forever))"]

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
