# He names each figure as it begins, which is the player's warning.
version: 1
name: caller
include: mission4-figures.tree.yaml

subtrees:
  job:
    select:
      - when: the_avenue
        do: call(Form the Avenue!, The Stars are next!, 14s)
      - when: the_stars
        do: call(To the corners! The Stars!, Partners for the Promenade!, 14s)
      - when: the_promenade
        do: call(Promenade! To the gallery!, Back to your places!, 44s)
      - call(Round we go! The Wheel!, The Avenue is next!, 14s)

  call(figure, warning, after):
    race: [hold_post, [call_out(figure), wait(after), call_out(warning), wait(forever)]]
