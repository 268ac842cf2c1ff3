# The manor's family and servants. The bell sends each to their own table, and the family also dines by the clock.
version: 1
name: household
include: civilian.tree.yaml

facts:
  family: {value: false, about: It eats in the dining room.}

queries:
  free_cover:
    about: A free place in the dining room.
    from: free_slots(cover_laid, post, 40)
    prefer: near(post)
    pick: all

subtrees:
  duty:
    select:
      - when: family and (summoned or during(21:00, 22:15, every=3:00))
        do:
          - now_and_then(say(Dinner! At last.|Shall we go through?))
          - occupy(free_cover, eat(forever))
      - when: summoned
        do: [{succeed: say(The bell already?|Leave it to simmer.)}, "occupy(free_seat, sit_at_table)"]
      - routine

  job: hold_post

  topics:
    select:
      - when: topic <= 3
        exchange: [Who's watching the kettle?, I am. Till the bell goes., Then nobody is.]
      - exchange: [Is the silver put away?, In the pantry. With the key., He'll count it twice.]
