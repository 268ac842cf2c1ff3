# A fixed camera stares at the loot, and can be reached from behind.
coins: 0
map: |
  ###############
  #P....#########
  #.###.......$.#
  #.#############
  #E#############
guards: [{at: [6, 2], kind: camera, facing: east, sweep: 0, operator: none}]
