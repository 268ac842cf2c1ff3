# Afraid of the dark: he looks into a noise only if it came from a lit place, and runs to the light when a lamp goes out.
include: guard.tree.yaml
facts:
  glow: {value: 1, about: The light at his lead. A condition on brightness itself would be polled.}
queries:
  lamplight:
    from: on_tiles(ring(self, 1, 12))
    require: [brightness >= 0.6, reachable]
    prefer: near(self)
subtrees:
  duty: wait(forever)
  shrink_back: [turn, say(I am not going in there.)]
  look_into_it:
    - set(glow, brightness(lead))
    - select:
        - {when: glow < 0.3, do: shrink_back}
        - [turn, succeed: investigate, look_around]
    - drop_lead
  light_lamp: [say(Not the dark!), query(lamplight), 'go_to(lamplight, 4)', dismiss(dark_lamp)]
