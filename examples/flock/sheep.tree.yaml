# sheep.tree.yaml
queries:
  grass: {from: "ring(self, 1, 3)", require: reachable, prefer: random}
  safety: {from: "ring(self, 3, 4)", require: reachable, prefer: far_from(active_hostiles)}
subtrees:
  graze: [query(grass), "go_to(grass, 0.8)", wait(3s)]
  flee: [query(safety), "go_to(safety, 2.5)"]
tree:
  forever:
    select:
      - when: sees_foe
        retry: 500ms
        do: flee
      - graze
