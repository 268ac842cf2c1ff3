# A block at drill. Its sergeant is the leader of the rest, and all keep the places in which the level puts them.
version: 1
name: drill
include: routine.tree.yaml

facts:
  first_corner: {type: place, about: Where the sergeant marches from his post.}
  second_corner: {type: place, about: Where he marches next.}
  third_corner: {type: place, about: "Where he marches last, before he returns."}

  mark: {type: place, about: "The sergeant's post, from which the ranks measure his orders."}
  bound_for: {type: place, about: Its place in the block after the last order.}

conditions:
  answers_bells: not stays_put

subtrees:
  job:
    select:
      - when: has(leader)
        do: obey
      - command

  obey:
    - set(bound_for, post)
    - forever:
        select:
          - when: told(march)
            do:
              - succeed: set(bound_for, shifted(post, leader.mark, told_place(march)))
              - forget(march)
          - when: told(eyes)
            do:
              - succeed: face(shifted(bound_for, leader.bound_for, told_place(eyes)), 0.8s)
              - forget(eyes)
          - - go_to(bound_for, 1.7, within=0.2)
            - wait(forever)

  command:
    - set(mark, post)
    - march(post, Fall in!)
    - wait(3s)
    - forever:
        - leg(first_corner)
        - leg(second_corner)
        - leg(third_corner)
        - turn_and_march(post)
        - say: Stand at ease.|Sloppy. Again!|Better. Once more.
        - wait(5s)

  leg(corner):
    succeed:
      when: has(corner)
      do: turn_and_march(corner)

  turn_and_march(where):
    - say: Squad, turn!|On my word, turn!
    - succeed: tell(squad, eyes, where)
    - face(where, 2s)
    - march(where, "Forward, march!")
    - say: Halt!|Squad, halt!
    - wait(2.5s)

  march(where, order):
    - say(order)
    - set(bound_for, where)
    - succeed: tell(squad, march, where)
    - succeed: go_to(where, 1.7, within=0.2)
