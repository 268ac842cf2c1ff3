facts: {mourns: false}
tree: {forever: {select: [{when: sees_fallen(dog), state: mourns}, wait(forever)]}}
