package editor_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tiptoe/ai/geom"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/window/editor"
	"tiptoe/levels"
	"tiptoe/world"
)

const rooms = `map: |
  ####################
  #P.............#...#
  #..............#...#
  #.....L........#####
  #..............D...#
  #..............#...#
  #..............#...#
  #..............#...#
  #..............#...#
  ####################
guards:
  - {at: [10, 5], kind: sentry}
`

type rig struct {
	*editor.Editor
	line  *timeline.Timeline
	match *sim.Match
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newRig(level *levels.Level) rig {
	line := must(timeline.New(level, sim.Options{Seed: 1, Scenario: sim.Idle}))
	return rig{editor.New(line), line, line.Match()}
}

func (r rig) text() string { return string(levels.Marshal(r.match.Level())) }

func (r rig) wait(ticks int) {
	for range ticks {
		r.line.Step(sim.Controls{})
	}
}

func (r rig) guards() []sim.GuardView { return r.match.GuardsIn(geom.Rect{Max: geom.V(99, 99)}, nil) }

func wantNoError(t *testing.T, errs ...error) {
	t.Helper()
	for i, err := range errs {
		if err != nil {
			t.Fatalf("step %d: %v", i, err)
		}
	}
}

func wantRefusal(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want a refusal with %q", err, reason)
	}
}

func TestAHundredGuardsArePlacedDraggedAndRemovedInAStepEach(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	wantNoError(t, r.AddGuards(levels.Patroller, geom.C(5, 5), 100))
	r.Begin()
	all := editor.Nearest(r.match, geom.V(5, 5), 30, 101)
	wantNoError(t, r.MoveGuards(all, geom.C(17, 6)))
	taken := map[geom.Cell]bool{}
	for _, g := range r.guards() {
		if placing, _ := r.match.Placing(g.Number); r.match.World.Walkable(g.Place.Cell()) && (g.Number == 0 || len(placing.Patrol) > 1) {
			taken[g.Place.Cell()] = true
		}
	}
	if len(taken) != 101 || !taken[geom.C(17, 6)] || taken[geom.C(17, 1)] {
		t.Errorf("guards with rounds stand on %d tiles: %v", len(taken), taken)
	}
	r.Begin()
	wantNoError(t, r.RemoveGuards(all))
	for _, want := range []int{0, 101, 101} {
		if got := len(r.guards()); got != want {
			t.Errorf("%d guards, want %d", got, want)
		}
		wantNoError(t, r.Undo())
	}
	if len(r.guards()) != 1 || r.CanUndo() {
		t.Errorf("%d guards are left", len(r.guards()))
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	wantRefusal(t, r.AddGuards(levels.Dog, geom.C(0, 0), 1), "nobody can stand on [0, 0]")
	wantRefusal(t, r.AddStop(0, geom.C(17, 1)), "no way to")
	wantRefusal(t, r.AddStop(-1, geom.C(3, 3)), "click the guard")
	wantRefusal(t, r.RemoveGuards(nil), "no guard")
	wantRefusal(t, r.Paint(geom.C(-3, 0), geom.C(-1, 0), world.Floor), "off the map")
	wantRefusal(t, r.Undo(), "nothing to undo")
	wantRefusal(t, r.AddGuards(levels.Sentry, geom.C(17, 1), 10), "room for only 6 of 10")
}

func TestAWallGoesRoundWhoeverIsInTheWay(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	wantRefusal(t, r.Paint(geom.C(10, 1), geom.C(10, 8), world.Wall), "somebody is standing on [10, 5]")
	for y := 1; y <= 8; y++ {
		if got := r.match.World.Walkable(geom.C(10, y)); got != (y == 5) {
			t.Errorf("row %d walkable: %v", y, got)
		}
	}
}

func TestASlantingWallHasNoGaps(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	wantNoError(t, r.Paint(geom.C(8, 1), geom.C(3, 8), world.Wall))
	if r.match.Grid.Connected(geom.C(1, 1), geom.C(10, 5)) {
		t.Errorf("there is a way through\n%s", r.text())
	}
}

func TestStopsJoinOneRoundUntilANewStepBegins(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	wantNoError(t, r.AddStop(0, geom.C(3, 3)), r.AddStop(0, geom.C(3, 7)))
	first, _ := r.match.Placing(0)
	r.Begin()
	wantNoError(t, r.AddStop(0, geom.C(9, 2)))
	if second, _ := r.match.Placing(0); len(first.Patrol) != 2 || len(second.Patrol) != 1 {
		t.Errorf("the rounds are %v and %v", first.Patrol, second.Patrol)
	}
}

func TestAnUndoThatWouldWallSomebodyInWaits(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	before := r.text()
	wantNoError(t, r.Paint(geom.C(15, 6), geom.C(15, 8), world.Floor))
	must(r.line.Edit(sim.PlacePlayer(geom.V(15.5, 7.5))))
	wantRefusal(t, r.Undo(), "somebody is standing")
	must(r.line.Edit(sim.PlacePlayer(geom.V(1.5, 1.5))))
	if wantNoError(t, r.Undo()); r.text() != before || r.CanUndo() {
		t.Errorf("the level is\n%s", r.text())
	}
}

func TestARewindTakesTheUndoStackBackToo(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	before := r.text()
	wantNoError(t, r.Paint(geom.C(3, 3), geom.C(3, 3), world.Wall))
	r.wait(20)
	wantNoError(t, r.Undo(), r.AddGuards(levels.Dog, geom.C(8, 8), 1))
	r.wait(20)
	r.line.Seek(10)
	r.Jumped()
	if wantNoError(t, r.Undo()); r.text() != before || r.CanUndo() {
		t.Errorf("the level is\n%s", r.text())
	}
}

// exhaust does something until it is refused.
func exhaust(do func() error) {
	for err := do(); err == nil; {
		err = do()
	}
}

func TestAnyEditsAreUndoneAndRedoneExactly(t *testing.T) {
	level := simtest.Level(t, rooms)
	cells := rapid.Custom(func(t *rapid.T) geom.Cell {
		return geom.C(rapid.IntRange(-1, 20).Draw(t, "x"), rapid.IntRange(-1, 10).Draw(t, "y"))
	})
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(level)
		before := r.text()
		for _, edit := range rapid.SliceOfN(rapid.IntRange(0, 8), 1, 12).Draw(t, "edits") {
			at := cells.Draw(t, "at")
			r.Begin()
			switch near := editor.Nearest(r.match, at.Center(), 9, 2); edit {
			case 5:
				_ = r.AddGuards(levels.Sentry, at, 3)
			case 6:
				_ = r.MoveGuards(near, at)
			case 7:
				_ = r.RemoveGuards(near)
			case 8:
				_ = r.Do(sim.AddThing(levels.NewThing(levels.Lamp, at)))
			default:
				_ = r.Paint(at, cells.Draw(t, "to"), world.Tile(edit))
			}
		}
		for _, g := range r.guards() {
			if !r.match.World.Walkable(g.Place.Cell()) {
				t.Fatalf("guard %d is in a wall", g.Number)
			}
		}
		after := r.text()
		exhaust(r.Undo)
		undone := r.text()
		exhaust(r.Redo)
		if undone != before || r.text() != after {
			t.Fatalf("undone:\n%s\nredone:\n%s\nwant\n%s", undone, r.text(), after)
		}
	})
}
