# A civilian who sees an intruder runs for the nearest guard, tells where, and leads the way back.
facts:
  scene: {type: place}
  helper: {type: guard}
queries:
  nearest_guard:
    from: nearby(self, 40, garrison)
    require: reachable
    prefer: lowest(path_distance(self, 60))
tree:
  forever:
    select:
      - when: has(scene)
        fallback: [fetch_a_guard, ["flee(scene)", clear(scene)]]
      - when: sees_intruder and suspicious
        do: [set(scene, intruder), say(Thief!|Help!)]
      - hold_post
subtrees:
  fetch_a_guard:
    - query(nearest_guard)
    - set(helper, nearest_guard)
    - go_to(helper, 4)
    - tell(helper, come, scene)
    - say(This way!)
    - go_to(scene, 2.4, within=3)
    - clear(scene)
