# A guard who goes along with whoever fetches him, and then searches the place.
include: sentry.tree.yaml
subtrees:
  duty:
    select:
      - when: told(come)
        do:
          - say(Show me.)
          - succeed:
              timeout: 6s
              follow: teller(come)
          - set(last_known, told_place(come))
          - forget(come)
      - hold_post
