# Things are found by kind and radius until they are taken. A post is near loot or not by where the guard was placed.
level:
  map: |
    ####################
    #..................#
    #..................#
    #..................#
    ####################
    #P.................#
    ####################
  guards:
    - {name: Near, at: [2, 3], facing: north, tree: counter.tree.yaml}
    - {name: Far, at: [10, 1], facing: north, tree: counter.tree.yaml}
  things:
    - batch: |
        {kind: lamp} 1,1 5,1 18,5
        {kind: loot} 2,5 4,5 18,5
steps:
  - invisible: true
  - expect: {guard: Near, when: count(lamps) == 2 and count(loot_close_by) == 2, within: 1s}
  - expect: {guard: Far, when: count(lamps) == 3, within: 1s}
  - expect: {guard: Near, when: posted_near(2.5) and not posted_near(1.5)}
  - expect: {guard: Far, when: posted_near(8) and not posted_near(7)}
  - walk: [2, 5]
  - expect: {guard: Near, when: count(loot_close_by) == 1, within: 1s}
