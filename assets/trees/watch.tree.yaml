# How a guard notices the heist, who comes to know, and what the place does about it.
# guard.tree.yaml includes this file.
version: 1

facts:
  to_report: {value: 0, about: The weight of what it has found and not yet reported.}
  suspicion: {value: 0, shared: true, about: The weight of all that has been reported.}
  body_found: false
  reporting_to: {type: guard}
  # True while its tree runs, and so not while it is down.
  takes_reports: false
  spare: false
  # True while it has a post, which it keeps even in sight of the intruder.
  on_post: false
  # The alert at which it last looked for a post to double, and found none.
  looked_at_alert: 1

queries:
  trouble:
    from:
      - free_slots(empty_plinth, self, 20)
      - free_slots(dead_camera, self, 20)
      - free_slots(empty_post, self, 20)
      - free_slots(open_door, self, 20)
      - free_slots(blown_fuse, self, 20)
      - free_slots(posted_order, self, 20)
    require: [path_distance(self) <= 25, perceives(sight)]
    prefer: near(self)
    pick: all
  report_bell:
    from: free_slots(alarm_panel, self, 40)
    require: path_distance(self) <= 40
    prefer: lowest(path_distance(self, 40))
    pick: all
  superior:
    from: nearby(self, 40, garrison)
    require: [item.takes_reports, path_distance(self) <= 40]
    prefer: [2 * item.captain, near(self)]
  loot_post:
    from: free_slots(loot, self, 30)
    require: path_distance(self) <= 40
    prefer: near(self)
    pick: all
  exit_post:
    from: free_slots(exit, self, 40)
    require: path_distance(self) <= 60
    prefer: near(self)
    pick: all
  room_to_sweep:
    from: free_slots(hiding_place, self, 14)
    require: path_distance(self) <= 20
    prefer: random
    pick: all
  sweep_partner:
    from: nearby(self, 8, garrison)
    require: [item.spare, line_of_sight(self)]
    prefer: near(self)
  lamp_nearby:
    from: nearby(self, 9, garrison)
    require: has_lamp
  door_to_bolt:
    from: things(door, self, 8)
    require: [boltable, unclaimed, path_distance(self) <= 10]
    prefer: near(self)

subtrees:
  see_to_trouble:
    fallback:
      - [query(trouble), {when: claim(trouble), do: inspect_trouble}]
      - dismiss(trouble)

  inspect_trouble:
    - succeed: {when: not claimed_is(posted_order), do: "set(wary, true)"}
    - fallback:
        - when: claimed_is(posted_order)
          do: read_the_order
        - when: claimed_is(blown_fuse)
          do: mend_the_fuse
        - when: claimed_is(open_door)
          do: shut_the_door
        - when: claimed_is(empty_plinth)
          do: look_at(It's gone!|We've been robbed!|That was here a moment ago!)
        - when: claimed_is(dead_camera)
          do: look_at(This wire's been cut!|Who's been at this camera?)
        - when: claimed_is(empty_post)
          do: look_at(Nobody's on this post!|Where's the sentry?)
    - resolve

  mend_the_fuse:
    - say: The fuse has gone.|Who's been at this box?
    - go_to(claimed, 2.4, within=1.2)
    - face(claimed)
    - work(12s)
    - use(claimed, 0.5s)

  shut_the_door:
    - say: Who left that open?|That should be shut.
    - go_to(claimed, within=1.3)
    - face(claimed)
    - use(claimed, 0.5s)

  look_at(words):
    - face(claimed, 0.7s)
    - go_to(claimed, 2.6, within=1.3)
    - say(words)
    - look_around(1.5s)
    - add(to_report)
    - succeed: tell(everyone, rumour)

  # One body could be an accident. It, or anybody who heard of the first, reports the second.
  count_the_body:
    - succeed: {when: body_found, do: "set(to_report, 2)"}
    - set(body_found, true)
    - succeed: tell(everyone, foul_play)

  hear_talk:
    - set(wary, true)
    - succeed: {when: told(foul_play), do: "set(body_found, true)"}
    - forget(rumour)
    - forget(foul_play)

  # Nothing changes until the news gets to a bell or to somebody else, so a runner can be stopped.
  report_trouble:
    - say: I must report this.|They need to know.
    - succeed:
        - fallback: [report_by_bell, report_in_person]
        - raise_suspicion(to_report)
    - set(to_report, 0)

  report_by_bell:
    - query(report_bell)
    - when: claim(report_bell)
      do: [go_to_claim(3.4), "use(claimed, 1.5s)"]

  report_in_person:
    - query(superior)
    - set(reporting_to, superior)
    - go_to(reporting_to, 3.4, within=2.5)
    - say: There's a thief about!|Somebody's broken in!
    - face(reporting_to, 1.5s)
    - tell(reporting_to, rumour)

  raise_suspicion(weight):
    - add(suspicion, weight)
    - fallback:
        - {when: suspicion >= 7, do: "set(alert_level, 3)"}
        - {when: suspicion >= 4, do: "set(alert_level, 2)"}
        - set(alert_level, 1)

  # From the second alert on the loot has a guard of its own, and from the third the exits have too.
  double_a_post:
    - succeed: fetch_a_lamp
    - fallback:
        - when: alert_level >= 3
          do: man(exit_post)
        - man(loot_post)
        - set(looked_at_alert, alert_level)

  # One in each stretch of ground does. They wait by turns, so that each sees who has one already.
  fetch_a_lamp:
    - random: [wait(0.1s), wait(0.3s), wait(0.5s), wait(0.7s), wait(0.9s), wait(1.1s), wait(1.3s)]
    - invert: query(lamp_nearby)
    - when: not has_lamp
    - take_lamp
    - say: Let's have some light.|No more dark corners.

  bolt_a_door:
    - query(door_to_bolt)
    - timeout: 10s
      do: go_to(door_to_bolt, 2.4, within=1.4)
    - bolt(door_to_bolt)
    - say: That one's bolted.|Bolted. Let him try that.

  man(posts):
    - query(posts)
    - when: claim(posts)
      state: on_post
      do:
        - say: I'll watch this.|Nobody gets past me.
        - go_to(claimed, 4.3, within=1.6)
        - stand_watch

  # It turns a quarter at a time, so that there is a moment to slip by.
  look_all_round:
    forever: [look_around(3s), turn_by(90), wait(2s)]

  stand_watch: keep_post(look_all_round)

  keep_post(watch):
    select:
      - when: sure
        race: [call_for_help, hold_ground]
      - when: unsure
        do: stare
      - watch

  hold_ground:
    forever:
      select:
        - when: not loaded and has_magazine
          do: reload
        - engage(stare)

  sweep_in_pairs:
    - query(room_to_sweep)
    - when: claim(room_to_sweep)
      do:
        - query(sweep_partner)
        - tell(sweep_partner, sweep_with_me, claimed)
        - set(sweep_partner.spare, false)
        - say: You, with me.|We'll do this room together.
        - go_to_claim
        - rummage
        - look_around

  join_the_sweep:
    - succeed:
        timeout: 15s
        do: ["go_to(told_place(sweep_with_me), 2.4, within=2.5)", look_around(4s)]
    - forget(sweep_with_me)

  go_with_witness:
    - say: Show me.|Where?
    - succeed:
        timeout: 5s
        follow: teller(come)
    - set(last_known, told_place(come))
    - forget(come)
