# A guest who stays where the level puts it, gossips, and goes in to supper at the gong.
version: 1
name: guest
include: civilian.tree.yaml

subtrees:
  duty:
    select:
      - when: not stays_put and summoned(supper, 1m)
        do: [now_and_then(say(Supper already?|At last!|Oysters!)), "muster(summons, forever)"]
      - routine

  job: hold_post(1.4)

  topics:
    select:
      - when: topic == 1
        exchange: [When is the promenade?, On the half hour. Through the gallery., Right past the boudoir!]
      - when: topic == 2
        exchange: [Who is that in the cocked hat?, A chamberlain. No mask fools him., Then I shall stand behind him.]
      - when: topic == 3
        exchange: [Where do those harlequins run to?, Into the maze. Nobody counts them., One more would not be noticed.]
      - when: topic == 4
        exchange: [The cook has a key to the boudoir., She leaves it by the passage door., How very careless.]
      - when: topic == 5
        exchange: [I dropped a coin by the door., Did the man fetch it?, He only turned his head.]
      - exchange: [Is supper far off?, The gong is in the kitchen., It will empty the ballroom.]
