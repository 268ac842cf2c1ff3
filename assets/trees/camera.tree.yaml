# A camera's picture goes to its operator, whose own tree reacts, so it only
# sweeps. One without an operator sees for itself and rings the alarm,
# for a body too.
version: 1
name: camera

tree:
  forever:
    select:
      - when: sees_intruder and alert and not alarm_ringing
        race: [stare, raise_alarm]
      - when: sees_intruder and suspicious
        do: stare
      - when: noticed_body and not hunting
        do: report_body
      - when: has_lead
        do: watch_lead
      - sweep
