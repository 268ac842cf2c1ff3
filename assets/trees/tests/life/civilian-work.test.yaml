# Civilians work and wander, and gather round a noise that only one of them heard.
level:
  kinds:
    clerk: {side: civilians, carries: [], tree: civilian.tree.yaml, look: {figure: civilian}, sight: {range: 5, angle: 360}}
  map: |
    ##################################
    #P#..........#.......#...........#
    ###..........#.......#...........#
    #............#...#...#...#.......#
    #................#.......#.......#
    ##################################
  guards:
    - {kind: clerk, at: [5, 2]}
    - {kind: clerk, at: [7, 2]}
    - {kind: clerk, at: [6, 3]}
  things:
    - {at: [4, 1], kind: spot, name: workplace, facing: north}
    - {at: [6, 1], kind: spot, name: workplace, facing: north}
seeds: 20
steps:
  - expect: {guard: clerk, starts: work, near: workplace, radius: 0.5, within: 30s}
  - expect: {guard: clerk, starts: wander, within: 60s}
  - expect: {guard: clerk, starts: work, near: workplace, radius: 0.5, within: 60s}
  - noise: {at: [5, 1], reach: 1.5}
  - expect: {guard: clerk, starts: gather, near: [5, 1], radius: 3.5, at_least: 3, within: 8s}
