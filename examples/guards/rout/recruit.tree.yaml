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
  # The rout comes before all that the stock guard does.
  guard_priorities:
    select:
      - {when: routed, do: cower}
      - {when: sees_fallen(leader) or told(run), do: lose_heart}
      - guard_priorities
