# The bank's manager, who goes over the combination as he walks.
version: 1
name: manager
include: courier.tree.yaml

subtrees:
  duty:
    race:
      - routine
      - forever:
          - wait(7s)
          - succeed: {when: set_out, say: Left to nineteen...|Right to four. Or forty?|Twice past the seven...|Mother's birthday... less one.}
