# The patroller. The other kinds include this file and replace some of its
# subtrees, and so can a level's own tree file.
version: 1
name: guard
include: [plan.tree.yaml, summons.tree.yaml]

queries:
  dogs_door:
    from: things(door, told_place(let_me_out), 3)
    prefer: near(told_place(let_me_out))

conditions:
  unsure: sees_intruder and suspicious and not alert
  sure: sees_intruder and alert
  hindered: in_smoke or barred
  # Asked before a shared fact, so that the bell and the alert do not wake a whole city.
  on_call: has_round and posted_near(40)

tree:
  state: takes_reports
  forever: guard_priorities

subtrees:
  guard_priorities:
    select:
      - when: hindered
        do: struggle
      - when: unsure and not on_post
        do: stare
      - when: under_orders
        do: carry_out_orders
      - when: on_call and alarm_ringing and not posts_checked and (on_post or not sure) and not captain
        do: answer_the_bell
      - when: hunting and not on_post
        do: hunt
      - when: told(rumour) or told(foul_play)
        do: hear_talk
      - when: noticed_body and not was_bumped
        label: see_to_body
        fallback: [wake_colleague, dismiss(body)]
      - when: to_report > 0
        do: report_trouble
      - when: noticed(trouble) and not was_bumped
        do: see_to_trouble
      - when: told(come)
        do: go_with_witness
      - when: told(man_down)
        do: answer_call
      - when: told(let_me_out)
        do: let_the_dog_out
      - when: has_lead
        do: look_into_it
      - when: noticed_dark_lamp
        label: see_to_lamp
        fallback: [light_lamp, dismiss(dark_lamp)]
      - when: not has_magazine and cooldown(30s)
        do: rearm
      - when: posts_checked and not alarm_ringing
        do: set(posts_checked, false)
      - when: (told(move_out) or sent_away) and not stays_put and not captain
        do: move_out
      - when: on_call and alert_level > looked_at_alert
        do: double_a_post
      - when: on_call and alert_level >= 3
        label: lockdown
        select:
          - {when: told(sweep_with_me), do: join_the_sweep}
          - {when: cooldown(45s), do: sweep_in_pairs}
          - {when: cooldown(20s), do: bolt_a_door}
          - {state: spare, do: duty}
      - when: answers_bells and summoned and not stays_put
        do: answer_summons
      - duty

  duty: patrol

  struggle:
    - set(wary, true)
    - fallback:
        - when: in_smoke
          do: [{random: [say(*cough*|I can't see!|My eyes!), wait(0.3s)]}, cough]
        - [{random: [say(It's wedged!|Break it down!), wait(0.1s), wait(0.2s)]}, batter]

  hunt:
    select:
      - when: claim(alarm_panel) and not alarm_ringing
        do: sound_alarm
      - when: captain
        race: [command_the_hunt, hunt_for_him]
      - state: free_for_orders
        do: hunt_for_him

  hunt_for_him:
    select:
      - when: not loaded and has_magazine
        label: reload
        commit: reload_in_cover
      - when: not loaded and not in_reach and cooldown(10s)
        do: rearm
      - when: sure
        label: attack
        race: [call_for_help, fight, take_charge]
      - when: fresh_clue
        do: pursue
      - when: to_report > 0
        do: report_trouble
      - when: at_last_known
        do: check_hiding_place
      - comb

  take_charge:
    select:
      - when: not captain
        forever: [stand_in_for_captain, wait(4s)]
      - wait(forever)

  # Three close in. The rest stand off in a ring, and fire when it is their turn.
  fight:
    select:
      - when: claim(turn_to_close_in)
        do: close_in
      - keep_the_ring

  close_in: engage(chase)

  keep_the_ring:
    forever:
      - succeed:
          fallback:
            - {when: in_range and loaded and claim(turn_to_fire), do: shoot}
            - {when: in_reach, do: strike}
      - stand_off

  engage(otherwise):
    forever:
      select:
        - when: in_range and loaded and claim(turn_to_fire)
          do: [shoot, wait(300ms)]
        - when: in_reach
          do: [strike, wait(400ms)]
        - otherwise

  # It turns its back to walk there, and so must not stop at losing sight of the intruder.
  stand_off:
    - succeed:
        - query(ring_place)
        - commit:
            - succeed: {timeout: 2s, do: "go_to(ring_place, 4, within=0.7)"}
            - face(last_known, 0.4s)
    - race: [stare, wait(2s)]

  call_for_help:
    - succeed: {when: not captain, say: There!|Intruder!|Stop right there!|Over here!}
    - forever:
        - shout
        - succeed:
            when: not alarm_ringing
            do: query(alarm_panel)
        - wait(4s)

  sound_alarm:
    - say: Sound the alarm!|To the bell!
    - go_to_claim(4.3)
    - all: [raise_alarm, [wait(1.1s), raise_suspicion(2)]]

  reload_in_cover:
    - say: Reloading!|Cover me!
    - succeed:
        timeout: 3s
        do: [query(cover), take_cover]
    - reload

  rearm:
    - query(armory)
    - when: claim(armory)
      do:
        - say: I'm out!|Need more shot.
        - go_to_claim(3.4)
        - refill

  check_hiding_place:
    - query(hiding_place)
    - when: claim(hiding_place)
      do:
        - say: In here, are you?|Let's have a look.
        - go_to_claim
        - rummage

  comb:
    - succeed: {when: body_found, do: "tell(everyone, foul_play)"}
    - succeed: [query(search_spot), search]
    - look_around(1.2s)

  look_into_it:
    select:
      - when: at_lead
        do:
          - wait(1.5s)
          - look_around(2.5s)
          - say: Nothing.|Rats, I suppose.|Must be the wind.|I need some sleep.
          - drop_lead
      - do: [wonder, turn, investigate]

  wonder:
    fallback:
      - when: was_bumped
        say: Hey!|Watch it!
      - when: heard_noise
        say: What was that?|Hello?|Who's there?
      - when: wary
        say: Something's wrong.|Show yourself!
      - say: Did something move?|I saw something.

  wake_colleague:
    - query(body)
    - when: claim(body)
      do:
        - say: Man down!|Hey, get up!
        - go_to_claim(3.4)
        - count_the_body
        - revive

  light_lamp:
    - query(dark_lamp)
    - when: claim(dark_lamp)
      do:
        - say: That was lit.|Who put that out?
        - go_to_claim
        - relight

  let_the_dog_out:
    - succeed:
        timeout: 20s
        do:
          - query(dogs_door)
          - say: All right, I'm coming.|Who shut you in?
          - go_to(dogs_door, 2.4, within=1.5)
          - hold_open(dogs_door)
    - forget(let_me_out)
