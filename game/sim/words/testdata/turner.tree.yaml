facts: {turns: 0, front: {type: place}}
queries:
  one_step: {from: 'fan(self, 1, 1, 1, 1, 1)'}
subtrees:
  turn_and_look(degrees): [turn_by(degrees), query(one_step), 'set(front, one_step)', add(turns), wait(1s)]
tree: [turn_and_look(90), turn_and_look(-45), turn_and_look(-45), turn_and_look(180), wait(forever)]
