# Signs in at three stations in turn.
include: [guard.tree.yaml, board.tree.yaml]
subtrees:
  sign_in(station):
    - set(due_at, station)
    - go_to(station)
    - use(station, 1s)
    - add(signed, 1)
  duty:
    forever: [sign_in(gate), sign_in(store), sign_in(office)]
