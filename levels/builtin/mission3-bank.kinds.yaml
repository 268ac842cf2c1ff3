# The people of the bank.
kinds:
  captain: {like: patroller, look: {figure: captain}, with: {captain: true}}
  clerk:
    tree: mission3-hall.tree.yaml
    side: civilians
    carries: []
    sight: {range: 5, angle: 90}
    look: {figure: civilian, color: "#3f8f6b"}
  customer: {like: clerk, sight: {range: 3}, look: {costume: tails, color: "#6b5a8a"}, with: {trusting: true}}
  manager:
    like: clerk
    tree: mission3-manager.tree.yaml
    patrols: true
    sight: {range: 6}
    look: {color: "#d8c9a0"}
    with: {pace: 1.8, waits_within: 13, looks_back_every: 13s}
