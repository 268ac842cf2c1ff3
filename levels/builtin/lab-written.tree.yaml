# Room C watches a fact that is written with every step.
version: 1
name: lab-written
include: guard.tree.yaml

subtrees:
  duty:
    select:
      - when: walked(12)
        do: rest
      - race: [patrol, count_steps]
