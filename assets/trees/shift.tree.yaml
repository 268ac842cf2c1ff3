# One of two who keep a post in turns. Neither leaves it until the other has come and said so.
version: 1
name: shift
include: routine.tree.yaml

facts:
  station: {type: place, about: The post. A spot also gives the way to face.}
  relief: {type: guard, about: The other of the two. It is enough that one names the other.}
  watch_from: {type: time, about: When its watch begins. It lasts until the relief's does.}
  watch_every: {value: "4:00", about: How often its watch comes round.}

  on_watch: {value: false, about: It has taken the post and has not been relieved.}

conditions:
  answers_bells: not on_watch and not my_hours
  my_hours: during(watch_from, relief.watch_from, watch_every) or not has(relief)

subtrees:
  duty:
    - succeed: {when: has(relief), do: "set(relief.relief, self)"}
    - select:
        - when: on_watch and told(relieved)
          do: hand_over
        - when: on_watch
          do: keep_watch
        - when: my_hours
          do: take_over
        - routine

  keep_watch:
    - go_to(station, 1.7, within=0.25)
    - face(station)
    - select:
        - when: my_hours
          do: wait(forever)
        - forever: [wait(40s), say(Where is my relief?|He's late again.)]

  take_over:
    - forget(relieved)
    - fallback:
        - when: relief.on_watch
          fallback: [relieve, [wait(8s), relieve], find_post_empty]
        - go_to(station, within=1.2)
    - set(on_watch, true)

  relieve:
    - go_to(station, within=1.2)
    - tell(relief, relieved)
    - say: I'm here to relieve you.|Change of watch.|Your watch is over.
    - face(relief)
    - succeed: {timeout: 6s, while: relief.on_watch, do: wait(500ms)}
    - set(relief.on_watch, false)
    - wait(1.5s) # For the other to step off the post.

  hand_over:
    - face(relief)
    - wait(2s)
    - say: I stand relieved. All quiet.|Nothing to report. It's yours.|About time. The post is yours.
    - wait(1.5s)
    - set(on_watch, false)

  find_post_empty:
    - say: Who left this post?|There's nobody on watch!
    - set(relief.on_watch, false)
    - set(wary, true)
    - add(to_report, 1)
