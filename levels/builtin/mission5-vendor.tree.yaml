# A vendor, who keeps to a stall and now and then cries its wares.
version: 1
name: vendor
include: civilian.tree.yaml

subtrees:
  job:
    race:
      - hold_post(1.4)
      - forever: [a_while, a_while, now_and_then(say(Hot eels!|Candle ends! No tax on ends!|Plums and pears!|Spice! Fine spice!))]
