# Three rooms of guards who behave alike. Their trees ask "is it time to rest?"
# in three ways, and only one of the ways lets a tree sleep.
version: 1
name: The Lab
brief: Three rooms of guards who do the same, at very different costs. Open the overlay to see why.
ambient: 0.45
map: |
  ###############################
  #.........#.........#.........#
  #.cc...cc.#.cc...cc.#.cc...cc.#
  #.........#.........#.........#
  #....L....#....L....#....L....#
  #.........#.........#.........#
  #.cc...cc.#.cc...cc.#.cc...cc.#
  #.........#.........#.........#
  #....L....#....L....#....L....#
  #.........#.........#.........#
  #.cc...cc.#.cc...cc.#.cc...cc.#
  #.........#.........#.........#
  #####D#########D#########D#####
  #.............................#
  #.........L.........L.........#
  #..............P..............#
  ###############################
things:
  - {at: [5, 13], kind: sign, text: "A, watched: these trees watch the fact tired, which changes twice a round. They sleep while their guards walk."}
  - {at: [15, 13], kind: sign, text: "B, polled: these trees poll how far their guards have walked, so they get a pass every tick. To cure it, change walked_polled(12) to tired."}
  - {at: [25, 13], kind: sign, text: "C, written every tick: these trees watch the fact walked, which changes with every step and wakes them each time. Change walked(12) to tired."}
  - {at: [14, 15], kind: sign, text: "Every guard here rests after twelve tiles, but in two of the rooms their trees never sleep. Press {overlay}, click a guard, and press T for its tree. Click a condition twice to change it."}
guards:
  # Room A
  - {tree: lab-watched.tree.yaml, patrol: [[1, 1], {at: [4, 1], wait: 0.2s}, [4, 3], [1, 3]]}
  - {tree: lab-watched.tree.yaml, patrol: [[9, 1], {at: [9, 3], wait: 0.6s}, [6, 3], [6, 1]]}
  - {tree: lab-watched.tree.yaml, patrol: [[4, 7], {at: [1, 7], wait: 1s}, [1, 5], [4, 5]]}
  - {tree: lab-watched.tree.yaml, patrol: [[6, 7], {at: [6, 5], wait: 1.4s}, [9, 5], [9, 7]]}
  - {tree: lab-watched.tree.yaml, patrol: [[1, 9], {at: [4, 9], wait: 1.8s}, [4, 11], [1, 11]]}
  - {tree: lab-watched.tree.yaml, patrol: [[9, 9], {at: [9, 11], wait: 2.2s}, [6, 11], [6, 9]]}
  # Room B
  - {tree: lab-polled.tree.yaml, patrol: [[11, 1], {at: [14, 1], wait: 0.2s}, [14, 3], [11, 3]]}
  - {tree: lab-polled.tree.yaml, patrol: [[19, 1], {at: [19, 3], wait: 0.6s}, [16, 3], [16, 1]]}
  - {tree: lab-polled.tree.yaml, patrol: [[14, 7], {at: [11, 7], wait: 1s}, [11, 5], [14, 5]]}
  - {tree: lab-polled.tree.yaml, patrol: [[16, 7], {at: [16, 5], wait: 1.4s}, [19, 5], [19, 7]]}
  - {tree: lab-polled.tree.yaml, patrol: [[11, 9], {at: [14, 9], wait: 1.8s}, [14, 11], [11, 11]]}
  - {tree: lab-polled.tree.yaml, patrol: [[19, 9], {at: [19, 11], wait: 2.2s}, [16, 11], [16, 9]]}
  # Room C
  - {tree: lab-written.tree.yaml, patrol: [[21, 1], {at: [24, 1], wait: 0.2s}, [24, 3], [21, 3]]}
  - {tree: lab-written.tree.yaml, patrol: [[29, 1], {at: [29, 3], wait: 0.6s}, [26, 3], [26, 1]]}
  - {tree: lab-written.tree.yaml, patrol: [[24, 7], {at: [21, 7], wait: 1s}, [21, 5], [24, 5]]}
  - {tree: lab-written.tree.yaml, patrol: [[26, 7], {at: [26, 5], wait: 1.4s}, [29, 5], [29, 7]]}
  - {tree: lab-written.tree.yaml, patrol: [[21, 9], {at: [24, 9], wait: 1.8s}, [24, 11], [21, 11]]}
  - {tree: lab-written.tree.yaml, patrol: [[29, 9], {at: [29, 11], wait: 2.2s}, [26, 11], [26, 9]]}
