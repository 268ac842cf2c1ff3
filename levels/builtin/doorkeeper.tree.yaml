# A sentry whom no noise draws from a door. He only looks its way, which is time enough for somebody quick.
version: 1
name: doorkeeper
include: sentry.tree.yaml

subtrees:
  look_into_it: [say(Who's there?|I heard that.|I'm not leaving this spot.), watch_lead]
