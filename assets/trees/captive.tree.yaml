# Somebody whom a goal frees. It waits where it is, and from then on keeps up with whoever freed it.
version: 1
name: captive

tree:
  forever:
    select:
      - when: told(freed)
        do: escape
      - wait(forever)

subtrees:
  escape:
    - say: Lead on.|I'm right behind you.
    - succeed: follow(teller(freed), 1.4, speed=4.5)
    - wait(forever)
