# A civilian who walks a round, or follows another. A chain of them makes a file that a thief can walk in.
version: 1
name: file
include: civilian.tree.yaml

facts:
  follows: {type: guard, about: The one ahead of it.}
  pace: {value: 1.7, about: How many tiles the first one walks in a second.}

subtrees:
  job:
    select:
      - when: has(follows)
        do: follow(follows, 1.1, 2.8)
      - patrol(pace)
