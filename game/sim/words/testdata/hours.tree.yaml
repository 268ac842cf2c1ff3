facts: {lunches: 0, lunch: "12:30", night: false}
tree:
  all:
    - forever: [wait_until(12:30), add(lunches, 1)]
    - forever:
        select:
          - when: during(lunch, 13:00)
            do: [say(Lunch.), wait(forever)]
          - when: during(22:00, 6:00)
            state: night
          - wait(forever)
