# A guard who does not search. He waits near the way out, where he cannot be seen from the last known place.
include: sentry.tree.yaml
facts:
  way_out: {type: place}
queries:
  ambush:
    from: on_tiles(ring(way_out, 1.5, 4))
    require: [reachable, unclaimed, line_of_sight(way_out), not line_of_sight(last_known)]
    prefer: [2 * lowest(occluder_distance), near(way_out)]
subtrees:
  hunt:
    select:
      - when: sure
        do: fight
      - lie_in_wait
  lie_in_wait:
    - query(ambush)
    - go_to(ambush, 4)
    - face(way_out, forever)
