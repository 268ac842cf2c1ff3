version: "2"

run:
  build-tags: [film]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    depguard:
      rules:
        only-the-window-uses-the-engine:
          files:
            - "!**/game/window/**"
            - "!**/game/overlay/**"
            - "!**/game/ui/**"
            - "!**/examples/outbreak/**"
            - "!**/examples/flock/**"
            - "!**/game/internal/e2e/**"
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: the simulation runs without a display }
            - { pkg: github.com/ebitenui, desc: the simulation runs without a display }
        drawing-only-looks:
          files: ["**/game/window/render/**", "**/game/window/sound/**", "!$test"]
          deny:
            - { pkg: tiptoe/game/sim$, desc: draw a view.Scene }
            - { pkg: tiptoe/game/sim/core, desc: draw a view.Scene }
        the-overlay-knows-no-game:
          files: ["**/game/overlay/**", "!$test"]
          deny:
            - { pkg: tiptoe/game/sim, desc: plug it in from game/window/debug }
            - { pkg: tiptoe/game/record, desc: plug it in from game/window/debug }
            - { pkg: tiptoe/levels, desc: plug it in from game/window/debug }
            - { pkg: tiptoe/world, desc: plug it in from game/window/debug }
        guards-know-no-player:
          files: ["**/game/sim/guard/**", "**/game/sim/core/**", "**/game/sim/prop/**", "!$test"]
          deny:
            - { pkg: tiptoe/game/sim/thief, desc: act on a core.Target or a prop.User }
        only-world-and-sense-use-resolv:
          files: ["!**/world/**", "!**/sense/**"]
          deny:
            - { pkg: github.com/solarlune/resolv, desc: ask world or sense }
        the-toolkit-knows-no-game:
          files: ["**/ai/**", "**/sense/**"]
          deny:
            - { pkg: tiptoe/game, desc: ai and sense must lift into other games }
            - { pkg: tiptoe/levels, desc: ai and sense must lift into other games }
            - { pkg: tiptoe/assets, desc: ai and sense must lift into other games }
        the-toolkit-asks-the-map-through-interfaces:
          files: ["**/ai/**", "**/sense/**", "!$test"]
          deny:
            - { pkg: tiptoe/world, desc: declare a small interface }
        trees-know-only-facts:
          list-mode: strict
          files: ["**/ai/tree/*.go", "!$test"]
          allow: [$gostd, tiptoe/ai/fact, tiptoe/ai/bitset, tiptoe/ai/column, tiptoe/ai/snapshot, tiptoe/ai/timer]
        queries-know-no-providers:
          files: ["**/ai/query/*.go", "!$test"]
          deny:
            - { pkg: tiptoe/sense, desc: sense brings its own generators and tests }
            - { pkg: tiptoe/ai/slot, desc: slot brings its own generators and tests }
            - { pkg: tiptoe/ai/nav, desc: nav brings its own generators and tests }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
