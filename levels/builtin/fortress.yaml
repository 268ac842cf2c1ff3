name: Fortress
map: |
  #####
  #P$E#
  #####
