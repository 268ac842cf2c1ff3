# The figures of the dance, which comes round every hour.
version: 1
include: mission4-guest.tree.yaml

conditions:
  the_avenue: during(0:10, 0:20, 1:00)
  the_stars: during(0:20, 0:30, 1:00)
  the_promenade: during(0:30, 0:55, 1:00)
