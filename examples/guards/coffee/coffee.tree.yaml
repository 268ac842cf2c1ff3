# Every so often a guard takes a chair by the pot. If a colleague sits there too, they chat.
include: guard.tree.yaml
facts:
  seated: false
  cups: 0
queries:
  tablemate:
    from: colleagues
    require: [item.seated, distance(self) <= 3]
subtrees:
  duty:
    select:
      - when: cooldown(40s) and claim(chair)
        do: coffee_break
      - patrol
  coffee_break:
    - go_to(claimed)
    - state: seated
      race: ["use(claimed, 12s)", chat]
    - add(cups)
  chat:
    forever:
      select:
        - when: told(gossip)
          do: [wait(2s), say(You don't say.|Never!|So I heard.), forget(gossip)]
        - retry: 1s
          do:
            - query(tablemate)
            - say(The cook waters the soup.|The captain sleeps with a lamp on.)
            - tell(tablemate, gossip)
            - wait(6s)
        - wait(forever)
