# A guard with a day: it sleeps, eats and chats, as far as the level gives it the hours, and does its job in between.
version: 1
name: routine
include: guard.tree.yaml

facts:
  sleep_from: {type: time, about: When it goes to bed.}
  sleep_until: {type: time, about: When it gets up.}
  sleep_every: {value: "24:00", about: How often bedtime comes round.}
  meal_from: {type: time, about: When its sitting begins.}
  meal_until: {type: time, about: When its sitting ends.}
  meal_every: {value: "6:00", about: How often its sitting comes round.}
  chatty: {value: false, about: It stops for a word with others who are chatty.}

  idle: {value: false, about: It is at its job and could stop for a chat.}
  talking: {value: false, about: It is in a chat.}
  opens: {value: false, about: It has the first word.}
  companion: {type: guard, about: With whom it chats.}
  topic: {value: 0, about: What they chat about.}

conditions:
  answers_bells: has_round or has(leader) or has(meal_from)
  bedtime: has(sleep_from) and has(sleep_until) and during(sleep_from, sleep_until, sleep_every) and not alarm_ringing
  mealtime: has(meal_from) and has(meal_until) and during(meal_from, meal_until, meal_every) and not alarm_ringing

queries:
  free_bed:
    about: A free bed within 24 tiles of its post.
    from: free_slots(bed, post, 24)
    require: reachable
    prefer: near(post)
    pick: all
  free_seat:
    about: A free seat within 64 tiles of its post.
    from: free_slots(seat, post, 64)
    require: reachable
    prefer: near(post)
    pick: all
  listener:
    about: Somebody close by who has time for a chat.
    from: nearby(self, 4)
    require: [item.idle, line_of_sight(self)]
    prefer: near(self)

subtrees:
  duty: routine
  job: patrol

  routine:
    select:
      - when: bedtime
        do: turn_in
      - when: mealtime
        do: have_a_meal
      - when: has(companion)
        do: [{succeed: chat}, clear(companion)]
      - when: chatty
        state: idle
        race: [job, look_for_company]
      - job

  # Takes the first free one of some spots. While there is none, it gets on with its job.
  occupy(spots, pastime):
    - succeed: query(spots)
    - select:
        - when: claim(spots)
          do:
            - go_to(claimed, 2.4, within=0.2)
            - face(claimed)
            - pastime
        - race: [job, wait(15s)]

  turn_in:
    - now_and_then(say(Time for bed.|I'm turning in.|Wake me for the watch.))
    - occupy(free_bed, lie_in_bed)

  lie_in_bed:
    forever:
      select:
        - when: heard
          do: [say(Huh?|What was that?|I'm awake!), look_around(3s), face(claimed), wait(forever)]
        - sleep(forever)

  have_a_meal:
    - now_and_then(say(Food at last!|Our turn to eat.|I smell soup.))
    - occupy(free_seat, sit_at_table)

  sit_at_table:
    race:
      - eat(forever)
      - forever: [a_while, now_and_then(table_talk)]

  table_talk:
    say: Pass the salt.|Turnips again.|Who watered the soup?|Is that bread spoken for?

  # So that a crowd does not speak or act all at once.
  now_and_then(act): {random: [act, wait(200ms), wait(500ms), wait(900ms)]}
  a_while: {random: [wait(5s), wait(11s), wait(19s), wait(28s), wait(41s)]}

  look_for_company:
    forever:
      - a_while
      - query(listener)
      - when: not has(listener.companion)
      - random: ["set(topic, 1)", "set(topic, 2)", "set(topic, 3)", "set(topic, 4)", "set(topic, 5)", "set(topic, 6)"]
      - set(listener.topic, topic)
      - set(listener.opens, false)
      - set(opens, true)
      - set(listener.companion, self)
      - set(companion, listener)

  # Both run this in step, and it ends for both when either is called away.
  chat:
    state: talking
    do:
      - tell(companion, hello)
      - all: [wait(1.5s), {succeed: {timeout: 1.5s, do: "go_to(companion, 1.4, within=1.4)"}}]
      - forget(hello)
      - when: companion.talking
        do: [face(companion), topics]

  topics:
    select:
      - when: topic == 1
        exchange: [Ever looked inside those wardrobes?, Only when I'm chasing somebody., A man could live in one.]
      - when: topic == 2
        exchange: [I found a coin by the wall., You left your round for a coin?, Wouldn't you?]
      - when: topic == 3
        exchange: [The sleepers never hear me come in., Try running past them., Once was enough.]
      - when: topic == 4
        exchange: [I can't see a thing past the lamps., Then stay near them., That's the plan.]
      - when: topic == 5
        exchange: [Who watches the cameras?, Whoever stands nearest., And who watches him?]
      - exchange: [Quiet night., Don't say that., What could happen?]

  exchange(first, reply, last):
    select:
      - when: opens
        do: [say(first), wait(6s), say(last), wait(3s)]
      - [wait(3s), say(reply), wait(6s)]
