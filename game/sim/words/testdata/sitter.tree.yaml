facts: {stay: 1m, seated: false}
tree:
  select:
    - when: claim(chair)
      do: [go_to(claimed), {state: seated, wait: stay}, go_to(post)]
    - wait(forever)
