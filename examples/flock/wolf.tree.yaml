# wolf.tree.yaml
queries:
  prey: {from: "percepts(sight, hostile, active=yes)", prefer: near(self)}
  elsewhere: {from: "ring(self, 4, 6)", require: reachable, prefer: random}
subtrees:
  hunt:
    - query(prey)
    - go_after(prey, 3.5, within=0.8)
    - wait(2s)
tree:
  forever:
    fallback:
      - hunt
      - [query(elsewhere), go_to(elsewhere)]
