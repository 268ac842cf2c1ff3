# The manor's footmen and porters, who know the house and talk about it.
version: 1
name: footman
include: routine.tree.yaml

subtrees:
  topics:
    select:
      - when: topic <= 2
        exchange: [The boot boy rang the bell for a joke., And you all went in?, It's the bell. You go.]
      - when: topic == 3
        exchange: [Who has the library key?, The butler. It's in his pantry., I just follow somebody in.]
      - when: topic == 4
        exchange: [Is the terrace door locked?, What for? There's the dog., He can't open doors.]
      - when: topic == 5
        exchange: [Does he ever leave that desk?, At nine. For the soup., And again at midnight.]
      - exchange: [Her ladyship lost an earring., On the terrace?, Behind the hedge. Don't ask.]
