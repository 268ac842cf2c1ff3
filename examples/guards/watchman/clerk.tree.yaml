# Watches the board that the stations light up, and looks for a watchman who is late.
include: [guard.tree.yaml, board.tree.yaml]
facts:
  walker: {type: guard, about: The watchman.}
  grace: {value: 15s, about: How long the watchman may take from one station to the next.}
  ticked_off: 0
subtrees:
  miss_him: [say(He is late.), set(wary, true), set(lead, walker.due_at)]
  duty:
    select:
      - when: walker.signed > ticked_off
        do: set(ticked_off, walker.signed)
      - race: [hold_post, [wait(grace), miss_him]]
