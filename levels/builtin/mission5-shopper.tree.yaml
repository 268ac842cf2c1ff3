# A shopper. One who is curious leaves the stalls whenever the crier calls, and so takes the thief's cover away.
version: 1
name: shopper
include: civilian.tree.yaml

facts:
  curious: {value: false, about: It comes to hear the crier.}
  crying: {value: false, shared: true, about: The crier is reading the news.}
  pitch: {type: place, shared: true, about: Where he reads it.}

queries:
  place_to_listen:
    about: Somewhere within earshot of the crier.
    from: on_tiles(ring(pitch, 2, 6, rings=4, points=18))
    require: [unclaimed, clearance(0.4)]
    prefer: [random, 0.5 * near(self)]
  stroll:
    about: Somewhere close to its own stalls.
    from: on_tiles(ring(post, 1, 2, rings=2, points=6))
    require: [unclaimed, path_distance(post) <= 3]
    prefer: random

subtrees:
  duty:
    select:
      - when: curious and summoned(fountain, 1m)
        do: [now_and_then(say(Is it a fire?|Who rang?|To the fountain!)), "muster(summons, forever)"]
      - when: curious and crying
        do: listen
      - routine

  job:
    forever: [wander, {random: [wait(3s), wait(7s)]}]

  listen:
    - random: [wait(0.3s), wait(1s), wait(2s), wait(3s)]
    - succeed: [query(place_to_listen), "go_to(place_to_listen, 2.3)"]
    - face(pitch, forever)

  topics:
    select:
      - when: topic == 1
        exchange: [Two pence to cross a bridge!, Walk with the lanterns. They go free., So do the porters.]
      - when: topic == 2
        exchange: [That runner is a nervous one., He always speaks before he turns., He never picks me out of a crowd.]
      - when: topic == 3
        exchange: [Nobody watches the lock gates., Nobody but the dog., It does wander off.]
      - when: topic == 4
        exchange: [The customs man leaves his coat about., While he stands in the street?, It would not fool a sergeant.]
      - when: topic == 5
        exchange: [Who rang the fire bell last week?, The one by the cart? Some boy., The whole square ran to the fountain.]
      - exchange: [They watch the crier's box all night., Not that they can see it when he reads., Not with all of us round it.]
