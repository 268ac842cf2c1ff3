# Somebody who works here. It gapes at a commotion, flees gunfire, and runs for a guard at the sight of an intruder or a body.
version: 1
name: civilian
include: routine.tree.yaml

facts:
  timid: {value: false, about: "It only runs away, and fetches nobody."}

  scene: {type: place, about: Where it saw what it has yet to tell a guard.}
  helper: {type: guard, about: The guard whom it fetches.}
  off_the_bench: {value: 0, about: How many tiles it stands from its workplace.}

queries:
  nearest_guard:
    about: The nearest guard who could come, within 48 tiles on foot.
    from: nearby(self, 40, garrison)
    require: [not is_down, not is_a(dog), path_distance(self) <= 48]
    prefer: lowest(path_distance(self, 48))
  free_workplace:
    about: A free workplace within 12 tiles of its post.
    from: free_slots(workplace, post, 12)
    require: [reachable, distance(self) >= 1]
    prefer: random
    pick: all
  stroll:
    about: Somewhere within 8 tiles on foot of its post.
    from: on_tiles(ring(post, 2, 6, rings=2, points=8))
    require: [unclaimed, path_distance(post) <= 8]
    prefer: random

tree:
  forever:
    select:
      - when: hindered
        do: struggle
      - when: has(scene)
        do: [raise_the_cry, clear(last_known), drop_lead, dismiss(body), clear(scene)]
      - when: sees_intruder and alert
        do: [say(Thief!|Help! Help!|Guards!), "set(scene, intruder)"]
      - when: sees_intruder and suspicious
        do: stare
      - when: noticed_body
        do:
          - say: Murder!|Oh no. Help!
          - fallback: ["set(scene, seen(body))", "set(scene, self)"]
          - succeed: tell(everyone, commotion, scene)
      - when: heard(gunfire) and has_lead
        commit: [say(They're shooting!|Run!), {succeed: flee(lead)}, drop_lead]
      - when: alarm_ringing
        do: take_shelter
      - when: has_lead
        do:
          - say: What's going on?|Did you hear that?|What was that?
          - succeed: tell(everyone, commotion, lead)
          - gather(lead)
          - drop_lead
          - forget(commotion)
      - when: told(commotion)
        do: [gather(told_place(commotion)), forget(commotion)]
      - duty

subtrees:
  job:
    forever:
      random: [do_some_work, do_some_work, wander]

  do_some_work:
    - query(free_workplace)
    - when: claim(free_workplace)
      do:
        - go_to(claimed, 1.6, within=0.2)
        - face(claimed)
        - race: [{random: [work(8s), work(13s), work(19s)]}, stay_at_the_bench]

  # Ends if somebody had the place when it came, or has pushed it aside since.
  stay_at_the_bench:
    - set(off_the_bench, distance(claimed))
    - {while: off_the_bench < 0.8, do: [wait(2s), "set(off_the_bench, distance(claimed))"]}

  wander:
    - succeed: [query(stroll), "go_to(stroll, 1.2)"]
    - random: [wait(2s), wait(5s)]

  gather(where):
    - face(where, 0.8s)
    - succeed: {timeout: 12s, do: "go_to(where, 2.2, within=2)"}
    - face(where, 3s)
    - now_and_then(say(What happened?|I can't see a thing.|Somebody should tell a guard.))
    - wait(4s)

  raise_the_cry:
    fallback:
      - when: not timid
        do: fetch_a_guard
      - succeed: [flee(scene), "face(scene, 8s)"]

  fetch_a_guard:
    - query(nearest_guard)
    - set(helper, nearest_guard)
    - {timeout: 30s, do: "go_to(helper, 4)"}
    - tell(helper, come, scene)
    - say: Come quickly! This way!|Follow me, hurry!
    - wait(1s)
    - succeed: {timeout: 40s, do: "go_to(scene, 2.4, within=3)"}
    - say: It was right here!|Just there!
    - face(scene, 3s)

  take_shelter:
    - now_and_then(say(The bell!|Get inside!|Not again!))
    - succeed: go_to(post, 4)
    - wait(forever)
