version: 1
name: tired
include: ../lazy.tree.yaml

subtrees:
  duty:
    select:
      - when: walked_polled(12)
        do: rest
      - race: [patrol, count_steps]
