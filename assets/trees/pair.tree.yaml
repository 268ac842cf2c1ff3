# Two who walk one round, the second behind its leader. Each listens for the other every four seconds.
version: 1
name: pair
include: routine.tree.yaml

facts:
  partner: {type: guard, about: The other of the two. The one who has a leader sets it for both.}
  parted_at: {type: place, about: Where it was when it last heard the other.}
  alone: {value: false, about: It has given the other up.}

subtrees:
  job:
    - succeed:
        when: has(leader)
        do: ["set(partner, leader)", "set(leader.partner, self)"]
    - select:
        - when: alone
          race: [patrol, [meet, clear(alone)]]
        - when: has(partner)
          do:
            - race: [walk, keep_in_touch]
            - miss_partner
        - patrol

  walk:
    fallback:
      - when: has(leader)
        follow: leader
      - patrol

  hear_partner: ["tell(partner, here)", "set(parted_at, self)"]

  # Ends once the other is within earshot.
  meet:
    invert:
      while: has(partner)
      do: [{invert: hear_partner}, wait(2s)]

  # Ends once the other is out of earshot. After a hunt, they have half a minute to find each other.
  keep_in_touch:
    succeed:
      - set(parted_at, self)
      - {timeout: 30s, do: meet}
      - {while: has(partner), do: [wait(4s), hear_partner]}

  miss_partner:
    - say: Where did you go?|Hey! Are you there?
    - face(parted_at, 2s)
    - race:
        - [meet, say(There you are.|Keep up!)]
        - [search_for_partner, give_partner_up]

  search_for_partner:
    - succeed: go_to(parted_at, 2.4)
    - say: Answer me!|This isn't funny.
    - look_around(4s)

  give_partner_up:
    - say: He's gone. Something's wrong.
    - set(wary, true)
    - add(to_report, 1)
    - set(alone, true)
