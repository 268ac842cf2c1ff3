# The fortress's soldiers, whose talk tells a listener how the place works.
include: routine.tree.yaml

subtrees:
  topics:
    select:
      - when: topic == 1
        exchange: [Who leaves the pay out in the yard?, With a hundred of us round it?, Until the dinner bell goes.]
      - when: topic == 2
        exchange: [The other chest is in Second Barracks., Under twenty sleeping men., Nobody wakes Second before one.]
      - when: topic == 3
        exchange: [My spare coat's gone from the line., You all look alike to me., Not to the sergeant.]
      - when: topic == 4
        exchange: [One fuse for the whole parade ground., By the smithy? That old thing?, It takes an age to mend.]
      - when: topic == 5
        exchange: [Do you ever question an order?, Not if it's on the board., Only a captain would.]
      - exchange: [Who has the key to the vault?, The captain. And the chaplain., Who never locks his door.]
