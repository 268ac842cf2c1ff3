# A dancer. Each figure is cover in another part of the room: the wheel joins
# the terrace to the band, the avenue the two sides, and the stars fill the corners.
version: 1
name: dancer
include: mission4-figures.tree.yaml

facts:
  in_line: {type: place, about: Its place in the avenue.}
  in_star: {type: place, about: Its place in a star.}
  turn: {value: 0s, about: How long it waits before its star joins the promenade.}

subtrees:
  job:
    select:
      - when: the_avenue
        do: twirl_at(in_line)
      - when: the_stars
        do: twirl_at(in_star)
      - when: the_promenade
        do: promenade
      - patrol(1.6)

  twirl_at(place):
    - succeed: go_to(place, 2.2, within=0.4)
    - forever: [turn_by(90), turn_by(90), turn_by(90), turn_by(90), wait(1.5s)]

  promenade:
    - wait(turn)
    - pass([63, 9])
    - pass([74, 9])
    - pass([70, 14])
    - pass([70, 22])
    - pass([62, 23])
    - twirl_at(post)

  pass(place):
    succeed: go_to(place, 2, within=1.5)
