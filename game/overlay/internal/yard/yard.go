// Package yard is a tiny game for the tests of the overlay's parts.
package yard

import (
	"testing"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/rewind"
	"tiptoe/game/overlay/inspect"
)

// Tree counts a lap each second, and walks east once there are enough.
const Tree = `
facts: {laps: 0, enough: 100, idle: 0}
tree:
  forever:
    select:
      - when: laps >= enough
        do: [go_to(tile(30, 1)), wait(forever)]
      - [wait(1s), add(laps)]
`

// Yard has three agents who run [Tree].
type Yard struct {
	*inspect.Game
	line *rewind.Timeline
}

type field struct{}

func (field) Size() (width, height int) { return 32, 8 }
func (field) Walkable(geom.Cell) bool   { return true }

// New returns a yard before its first tick.
func New(t *testing.T) Yard {
	t.Helper()
	sys := ai.New(ai.Config{Map: field{}})
	loaded, err := sys.LoadTree("yard.tree.yaml", []byte(Tree), nil)
	if err != nil {
		t.Fatal(err)
	}
	for row := range 3 {
		sys.Spawn(ai.Agent{Pose: pose.Pose{Place: geom.C(1, 1+2*row).Center(), Facing: geom.V(1, 0)}, Radius: 0.3, Tree: loaded.Tree})
	}
	line := rewind.New(sys, sys.Step)
	return Yard{&inspect.Game{Systems: sys, Files: sys, Timeline: line}, line}
}

// Play runs some ticks.
func (y Yard) Play(span fact.Tick) {
	for range span {
		y.line.Step()
	}
}

// Setting returns a change that sets a fact of an agent's.
func (y Yard) Setting(agent int, name, value string) func() error {
	return func() error { return y.SetFact(y.Facts.At(agent), name, value) }
}
