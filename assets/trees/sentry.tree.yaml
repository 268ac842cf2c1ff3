# A guard who stands at a post, and goes back to it when the fuss is over.
version: 1
name: sentry
include: guard.tree.yaml

subtrees:
  duty: hold_post
