# The kinds of guard that every level has. Replays number them in this order: add to the end.
kinds:
  patroller:
    help: Walks a patrol
    spellings: [patrol]
    tree: guard.tree.yaml
    sight: {range: 8, angle: 90}
    hearing: 8
    patrols: true
    operates: true
    carries: [gun]
    look: {figure: guard}
    mark: "#e8ecf4"
  sentry:
    help: Stands at a post
    like: patroller
    tree: sentry.tree.yaml
    patrols: false
    look: {figure: sentry}
    mark: "#ffe16e"
  camera:
    help: Turns to and fro, and shows its operator what it sees
    tree: camera.tree.yaml
    sight: {range: 9, angle: 50}
    sweep: 90
    hearing: 0
    walks: false
    operates: false
    carries: []
    look: {figure: camera}
    mark: "#6ecdf5"
  dog:
    help: Walks a patrol, and smells the player
    like: patroller
    tree: dog.tree.yaml
    sight: {range: 5, angle: 120}
    smell: true
    opens_doors: false
    operates: false
    carries: []
    look: {figure: dog}
    mark: "#aaf082"
  captive:
    help: Waits to be freed by a goal, and then follows the player
    like: sentry
    tree: captive.tree.yaml
    sight: {range: 0, angle: 0}
    hearing: 0
    side: civilians
    operates: false
    carries: []
    look: {figure: civilian, color: "#7fd6c8"}
    mark: "#7fd6c8"
