# A civilian who has come to watch the parade, and stays put.
version: 1
name: onlooker
include: civilian.tree.yaml

facts:
  gossips: {value: false, about: It talks of what it has seen about the camp.}

subtrees:
  job:
    race:
      - hold_post
      - forever: [a_while, remark]

  remark:
    select:
      - when: gossips
        say: The blues keep a spare coat across the avenue.|An officer knows every face. Keep the column between you.|They'd leave any post for the pay bell.
      - [a_while, now_and_then(say(Hurrah!|There's our Tom!|Who pays for all this?|Such boots!))]
