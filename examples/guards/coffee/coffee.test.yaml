level: coffee.yaml
seeds: 20
steps:
  - expect: {guard: any, when: seated, at_least: 2, within: 20s}
  - expect: {guard: any, when: told(gossip), within: 5s}
  - expect: {guard: Late, never: coffee_break, for: 3s}   # There are only two chairs.
  - expect: {guard: North, when: cups == 1, within: 20s}
  - expect: {guard: Late, when: cups == 1, within: 40s}
