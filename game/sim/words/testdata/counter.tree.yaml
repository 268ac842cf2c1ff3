queries:
  lamps: {from: things(lamp), pick: all}
  loot_close_by: {from: 'things(loot, [3, 5], 3)', pick: all}
tree: {forever: [succeed: query(lamps), succeed: query(loot_close_by), wait(200ms)]}
