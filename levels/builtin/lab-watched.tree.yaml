# Room A watches a coarse fact, which changes only when the answer does.
version: 1
name: lab-watched
include: guard.tree.yaml

subtrees:
  duty:
    select:
      - when: tired
        do: rest
      - race: [patrol, count_steps]
