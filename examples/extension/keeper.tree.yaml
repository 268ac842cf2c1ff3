include: sentry.tree.yaml
subtrees:
  duty:
    select:
      - when: plate_down
        do: [say(Who is on my plate?), go_to(last_plate), look_around, reset_plate(last_plate)]
      - hold_post
