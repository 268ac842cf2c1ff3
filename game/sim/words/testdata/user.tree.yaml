facts: {uses: 0, refused: false}
tree:
  - fallback: ['use([3, 2])', set(refused, true)]
  - go_to([4, 2])
  - repeat: 2
    do: ['use([3, 2], 2s)', add(uses, 1)]
  - wait(forever)
