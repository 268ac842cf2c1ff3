# Room B polls, which costs a pass every tick.
version: 1
name: lab-polled
include: guard.tree.yaml

subtrees:
  duty:
    select:
      - when: walked_polled(12)
        do: rest
      - race: [patrol, count_steps]
