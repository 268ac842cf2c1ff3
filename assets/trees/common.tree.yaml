# Every tree file has these without asking, and may replace a fact or a query with its own.
version: 1
facts:
  leader: {type: guard, about: Those who have one leader are a squad with it.}
  danger: {type: place, about: What it last fled from.}
  captain: {value: false, about: "It gives the orders in a hunt, and others report to it."}
  keen_eyed: {value: false, about: "It sees through any disguise or crowd, as a captain and a dog do."}
  trusting: {value: false, about: "It minds nobody who behaves and is not off limits, disguised or not."}
queries:
  cover:
    about: A place close by, out of sight of the last known place.
    from: on_tiles(ring(self, 1.5, 4.5, rings=3, points=8))
    require: [unclaimed, shelter, path_distance(self) <= 7]
    prefer: near(self)
  search_spot:
    about: Where the intruder could be by now or, far from the trail, a place on the way.
    from: where_to_search
    require: [reachable, unclaimed, distance(self) >= 2]
    prefer: [3 * likelihood, lowest(off_cordon), random, 0.5 * near(self)]
  armory:
    about: A free armory within 45 tiles on foot.
    from: free_slots(armory, self, 45)
    require: path_distance(self) <= 45
    prefer: near(self)
    pick: all
  alarm_panel:
    about: A free alarm panel within 16 tiles on foot. The result lasts 10 s.
    from: free_slots(alarm_panel, self, 16)
    require: path_distance(self) <= 16
    prefer: near(self)
    pick: all
    lifetime: 10s
  body:
    about: A fallen guard that it has seen and nobody tends.
    from: free_slots(body, self, 30)
    require: [path_distance(self) <= 30, perceives(sight)]
    prefer: near(self)
    pick: all
  dark_lamp:
    about: A dark lamp that it has seen and nobody tends.
    from: free_slots(lamp, self, 30)
    require: [path_distance(self) <= 30, perceives(sight)]
    prefer: near(self)
    pick: all
  hiding_place:
    about: An unchecked hiding place within 7 tiles on foot of the last known place.
    from: free_slots(hiding_place, last_known, 7)
    require: [path_distance(last_known) <= 7, unchecked, reachable]
    prefer: near(self)
    pick: all
  refuge:
    about: A place within 16 tiles on foot that is far from the danger, and out of its sight if possible.
    from: on_tiles(ring(self, 2, 11, rings=4, points=16))
    require: [unclaimed, path_distance(self) <= 16]
    prefer: [2 * highest(path_distance(danger, 32)), far_from(danger), not line_of_sight(danger)]
subtrees:
  # Runs from a place or a guard to a refuge.
  flee(from, speed=4): [set(danger, from), query(refuge), go_to(refuge, speed)]
  # Rings the alarm for a body that it has seen, once.
  report_body: [{succeed: 'set(lead, seen(body))'}, raise_alarm, drop_lead, dismiss(body)]
  # Looks toward its lead for a moment, without going there.
  watch_lead: [turn(2s), drop_lead]
  # Goes to a body that it has seen, and calls those in earshot to it, once.
  bark_over_body:
    - succeed:
        - set(lead, seen(body))
        - investigate(2.8)
        - sniff
        - turn(300ms)
        - repeat: 3
          do:
            - say: Awooo!|Woof! Woof!
            - succeed: tell(everyone, man_down, lead)
            - wait(2s)
    - drop_lead
    - dismiss(body)
  # Takes a call to a body as its lead.
  answer_call:
    - set(lead, told_place(man_down))
    - forget(man_down)
