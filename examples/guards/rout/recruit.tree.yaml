# Brave while his sergeant stands. Once he sees the sergeant down he runs for good, and so do those who hear him.
include: guard.tree.yaml
facts:
  routed: false
subtrees:
  lose_heart:
    - say: The sergeant is down!
    - succeed: tell(squad, run)
    - set(routed, true)
  cower:
    - succeed: flee(leader)
    - wait(forever)
# The rout must come before a hunt, so this has a tree of its own, made of the stock guard's subtrees.
tree:
  forever:
    select:
      - {when: routed, do: cower}
      - {when: sees_fallen(leader) or told(run), do: lose_heart}
      - {when: unsure, do: stare}
      - {when: hunting, do: hunt}
      - {when: noticed_body, fallback: [wake_colleague, dismiss(body)]}
      - {when: has_lead, do: look_into_it}
      - duty
