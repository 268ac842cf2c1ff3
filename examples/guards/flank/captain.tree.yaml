# A captain who is sure of an intruder sends his squad round the side, and holds their attention himself.
include: sentry.tree.yaml
queries:
  side:
    from: on_tiles(ring(last_known, 2, 4))
    require: [reachable, line_of_sight(last_known)]
    prefer: [2 * far_from(self), near(last_known)]
subtrees:
  call_for_help:
    - succeed: [query(side), "tell(squad, flank, side)", say(Go round him!|Take him from behind!)]
    - wait(forever)
