# No coins, and two who stand in a passage with their backs turned.
coins: 0
map: |
  ##########################
  #P......................$#
  #E########################
  ##########################
guards:
  - {at: [8, 1], facing: east, sight: {range: 5}}
  - {at: [17, 1], facing: east, sight: {range: 5}}
