# Everybody runs this tree. The fact "infected" says which crowd somebody is in.
facts:
  infected: false
  company: {value: 6, about: How many friends the healthy want in sight before they fight back.}
  fever: {value: 40s, about: How long the infected take to get well by themselves.}
  foe: {type: agent}

queries:
  nearest_foe:
    from: percepts(sight, hostile, active=yes)
    prefer: near(self)
  way_out:
    from: ring(self, 5, 5, points=8)
    require: line_of_sight(self)
    prefer: far_from(active_hostiles)
  way_on:
    from: ring(self, 7, 7, points=6)
    require: line_of_sight(self)
    prefer: [random, dot(self)]

subtrees:
  # Runs at the nearest foe, and brings it over to its own side.
  catch(speed, becomes):
    - query(nearest_foe)
    - set(foe, nearest_foe)
    - timeout: 1.5s
      do: go_after(foe, speed, within=0.8)
    - set(foe.infected, becomes)
    - wait(500ms)
  bite: catch(3.2, true)
  cure: catch(3.6, false)
  flee: [query(way_out), "go_to(way_out, 3, within=1.5)"]
  roam(speed): [query(way_on), "go_to(way_on, speed, within=1.5)"]
  sick:
    - join(infected)
    - race:
        - [wait(fever), set(infected, false)]
        - forever:
            select:
              - when: sees_foe
                retry: 500ms
                do: bite
              - fallback: [roam(1.1), wait(1s)]
  healthy:
    - join(healthy)
    - forever:
        select:
          - when: sees_foe and outnumbers and senses(sight, friendly) >= company
            retry: 500ms
            do: cure
          - when: sees_foe
            retry: 500ms
            commit: flee
          - fallback: [roam(1.4), wait(1s)]

tree:
  forever:
    select:
      - when: infected
        do: sick
      - healthy
