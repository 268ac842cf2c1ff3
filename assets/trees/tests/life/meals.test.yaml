# Two seats serve two sittings. One too many waits for a seat, and all go back to their rounds.
level:
  clock: {start: "11:55"}
  kinds:
    first: {like: patroller, tree: routine.tree.yaml, with: {meal_from: "12:00", meal_until: "12:30"}}
    second: {like: first, with: {meal_from: "12:30", meal_until: "13:00"}}
  map: |
    ##################
    #P#..............#
    ###...........c..#
    #.............c..#
    ##################
  guards:
    - {kind: first, patrol: [[4, 1], [7, 1]]}
    - {kind: first, patrol: [[4, 2], [7, 2]]}
    - {kind: first, patrol: [[4, 3], [7, 3]]}
    - {kind: second, patrol: [[1, 3], [3, 3]]}
  things:
    - {at: [13, 2], kind: spot, name: seat, facing: east}
    - {at: [15, 3], kind: spot, name: seat, facing: west}
seeds: 20
steps:
  - expect: {guard: any, never: have_a_meal, for: 4s}
  - expect: {guard: first, starts: eat, near: seat, radius: 0.5, at_least: 2, at_most: 2, within: 25s}
  - expect: {guard: second, never: have_a_meal, for: 5s}
  - expect: {guard: second, starts: eat, near: seat, radius: 0.5, within: 15s}
  - expect: {guard: first, near: [5, 2], radius: 3, at_least: 3, within: 10s}
