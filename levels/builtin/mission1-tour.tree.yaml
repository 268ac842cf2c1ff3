# The gallery's tour. Those with a leader keep close to her. She waits for a last guest, and then takes them wherever a thief might want to go.
version: 1
name: tour
include: civilian.tree.yaml

facts:
  behind: {value: 1.5, about: How many tiles a guest keeps from the guide.}
  gap: 1000
  light: 0
  # The stop that is next, so that the tour goes on from there after a fright.
  next: 0

subtrees:
  job:
    select:
      - when: has(leader)
        race:
          - follow(leader, behind, speed=2.8)
          - forever: [a_while, now_and_then(say(How very fine.|Is it real?|My feet hurt.|I could have painted that.))]
      - forever: [next_stop, add(next)]

  next_stop:
    fallback:
      - {when: next == 0, do: gather_on_the_steps}
      - {when: next == 1, do: "show(statues, 2s, The Bronze Hare. Please do not touch.)"}
      - {when: next == 2, do: "show(office, 6s, The Curator's office. He leaves his key lying about.)"}
      - {when: next == 3, do: "show(registry, 7s, The registry. The loan papers are behind those cabinets.)"}
      - {when: next == 4, do: "show(portraits, 2s, The Ashgroves. You will notice the chin.)"}
      - {when: next == 5, do: "show(lobby, 0.5s, And now for what you came to see.)"}
      - {when: next == 6, do: "show(opal, 2s, The Moon Opal! Next we dim the lamps for the ceiling.)"}
      - {when: next == 7, do: [dim(west_lamp), dim(east_lamp), "show(stars, 12s, Look up! A thousand painted stars. Keep looking.)"]}
      - {when: next == 8, do: "show(steps, 8s, That concludes our tour. Do come again.)"}
      - set(next, -1)

  gather_on_the_steps:
    - succeed: go_to(steps, 2)
    - set(gap, 1000)
    - succeed:
        while: gap > 3.5
        do: [wait(0.5s), {succeed: "set(gap, distance(player))"}]
    - say: Is that everybody? Keep together.
    - wait(3s)

  dim(lamp):
    - succeed: go_to(lamp, 2, within=1)
    - set(light, brightness(lamp))
    - succeed: {when: light > 0.6, do: use(lamp)}

  show(where, time, words):
    - succeed: go_to(where, 2, within=1)
    - say(words)
    - wait(time)
    - say: This way!|Do keep up.|Moving on.
    - wait(1.2s)
