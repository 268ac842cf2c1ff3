# Rests all day.
version: 1
name: lazy
include: guard.tree.yaml

subtrees:
  duty: rest
