# Two who are chatty stop, speak in turn and walk on. A third, who is not, is left alone.
level:
  kinds:
    gossip: {like: patroller, tree: routine.tree.yaml, with: {chatty: true}}
  map: |
    ##########
    #P#......#
    ###......#
    ###......#
    ##########
  guards:
    - {kind: gossip, patrol: [[4, 1], [7, 1]]}
    - {kind: gossip, patrol: [[7, 3], [4, 3]]}
    - {name: Silent, patrol: [[4, 2], [7, 2]], tree: routine.tree.yaml}
seeds: 20
steps:
  - expect: {guard: gossip, when: talking, at_least: 2, within: 45s}
  - expect: {guard: gossip, starts: say, when: opens, within: 3s}
  - expect: {guard: gossip, starts: say, when: not opens, within: 4s}
  - expect: {guard: gossip, starts: patrol, at_least: 2, within: 8s}
  - expect: {guard: Silent, never: chat, for: 1m}
