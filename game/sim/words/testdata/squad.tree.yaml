facts: {speaks: false}
tree:
  - succeed: {when: speaks, do: 'tell(squad, go, [9, 2])'}
  - select: [{when: told(go), go_to: told_place(go)}, wait(forever)]
  - wait(forever)
