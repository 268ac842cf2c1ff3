# A soldier on parade. A sergeant marches his column round four corners without a halt, and one with neither corners nor a leader stands to attention.
version: 1
name: parade
include: drill.tree.yaml

facts:
  fourth_corner: {type: place, about: Where the sergeant turns last.}

conditions:
  answers_bells: not has(leader)

subtrees:
  job:
    select:
      - when: has(leader)
        do: obey
      - when: has(first_corner) and has(second_corner) and has(third_corner) and has(fourth_corner)
        do: command
      - hold_post(2.4)

  obey:
    - succeed: {when: not has(bound_for), do: "set(bound_for, post)"}
    - forever:
        select:
          - when: told(march)
            do:
              - succeed: set(bound_for, shifted(post, leader.mark, told_place(march)))
              - forget(march)
          - ["go_to(bound_for, 3.2, within=0.2)", wait(forever)]

  command:
    - set(mark, post)
    - forever:
        - march(first_corner, "Eyes front!|Left! Left!|Keep in step!")
        - march(second_corner, "Wheel!")
        - march(third_corner, "Close up!|Left! Left!|Heads up, it's pay day!")
        - march(fourth_corner, "Wheel!")

  march(where, order):
    - say(order)
    - succeed: tell(squad, march, where)
    - succeed: go_to(where, 3.2, within=0.2)
    - wait(1s)
