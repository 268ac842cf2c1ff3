facts: {guess: {type: place}}
tree: {forever: [succeed: 'set(guess, ahead(4))', wait(100ms)]}
