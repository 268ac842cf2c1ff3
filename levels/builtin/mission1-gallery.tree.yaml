# The gallery's gas lamps are slow to light, which leaves time to use a guard's absence.
version: 1
name: attendant
include: guard.tree.yaml

subtrees:
  light_lamp:
    - query(dark_lamp)
    - when: claim(dark_lamp)
      do:
        - say: That was lit.|Who put that out?|These old lamps.
        - go_to_claim(1.9)
        - relight(4s)
