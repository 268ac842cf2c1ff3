# At the alarm a civilian leaves its work, runs to where it was placed, and stays until the alarm is over.
level:
  kinds:
    clerk: {side: civilians, carries: [], tree: civilian.tree.yaml, look: {figure: civilian}, sight: {range: 1}}
  map: |
    ################
    #P#............#
    ################
  guards:
    - {name: Clerk, kind: clerk, at: [4, 1]}
  things:
    - {at: [14, 1], kind: spot, name: workplace}
seeds: 20
steps:
  - expect: {guard: Clerk, starts: work, near: workplace, within: 90s}
  - alarm: player
  - expect: {guard: Clerk, starts: take_shelter, near: [4, 1], within: 4s}
  - expect: {guard: Clerk, near: [4, 1], for: 38s}
  - expect: {guard: Clerk, starts: job, alarm: false, within: 10s}
