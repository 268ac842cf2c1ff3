package editor_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tiptoe/ai/geom"
	"tiptoe/game/overlay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/editor"
	"tiptoe/game/window/render/paint"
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
	line := must(timeline.New(level, sim.Options{Seed: 1, Mode: sim.Practice}))
	return rig{editor.New(line), line, line.Match()}
}

func (r rig) text() string { return string(levels.Marshal(r.match.Level())) }

func (r rig) wait(ticks int) {
	for range ticks {
		r.line.Step(sim.Controls{})
	}
}

func (r rig) guards() []view.Guard { return r.match.Guards.In(geom.Rect{Max: geom.V(99, 99)}, nil) }

// nearest picks guards as the cursor does, from 14 tiles away at least.
func nearest(m *sim.Match, place geom.Vec, count int) []int {
	return overlay.Cursor{Camera: paint.Camera{Center: place, Zoom: 1}, Scale: 1, Systems: m.Systems.Systems}.Agents(count)
}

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
	all := nearest(r.match, geom.V(5, 5), 101)
	wantNoError(t, r.MoveGuards(all, geom.C(17, 6)))
	taken := map[geom.Cell]bool{}
	for _, g := range r.guards() {
		if placing, _ := r.match.Guards.Spec(g.Number); r.match.World.Walkable(g.Place.Cell()) && (g.Number == 0 || len(placing.Patrol) > 1) {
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
	wantRefusal(t, r.Paint(geom.C(10, 1), geom.C(10, 8), world.Wall), "guard 0 starts on [10, 5]")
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
	first, _ := r.match.Guards.Spec(0)
	r.Begin()
	wantNoError(t, r.AddStop(0, geom.C(9, 2)))
	if second, _ := r.match.Guards.Spec(0); len(first.Patrol) != 2 || len(second.Patrol) != 1 {
		t.Errorf("the rounds are %v and %v", first.Patrol, second.Patrol)
	}
}

func TestAnUndoMakesWhoeverStandsWhereAWallWasStepAside(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	before := r.text()
	wantNoError(t, r.Paint(geom.C(15, 6), geom.C(15, 8), world.Floor))
	must(r.line.Edit(sim.PlacePlayer(geom.V(15.6, 7.5))))
	if wantNoError(t, r.Undo()); r.text() != before || r.CanUndo() || r.match.Place(r.match.Thief.ID) != geom.V(16.5, 7.5) {
		t.Errorf("the player is at %v in\n%s", r.match.Place(r.match.Thief.ID), r.text())
	}
}

func TestSteppingBackAndOnBringsAnEditBackAtItsTick(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	before := r.text()
	r.wait(20)
	wantNoError(t, r.Paint(geom.C(3, 3), geom.C(6, 3), world.Wall))
	painted := r.text()
	if r.line.Seek(19); r.text() != before || string(levels.Marshal(r.Level())) != painted {
		t.Errorf("a tick earlier the match has\n%s\nand the document\n%s", r.text(), levels.Marshal(r.Level()))
	}
	if r.line.Advance(); r.text() != painted {
		t.Errorf("at the edit's tick the level is\n%s", r.text())
	}
	if wantNoError(t, r.Undo()); r.text() != before {
		t.Errorf("after undo the level is\n%s", r.text())
	}
}

func TestASentryWhoIsGivenARoundWalksItAndUndoTakesBackOneStop(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	wantNoError(t, r.AddStop(0, geom.C(10, 8)), r.AddStop(0, geom.C(13, 8)), r.AddStop(0, geom.C(13, 2)), r.Undo())
	r.wait(130)
	placed, _ := r.match.Guards.Spec(0)
	if guard, _ := r.match.Guards.View(0); len(placed.Patrol) != 2 || placed.Kind != levels.Patroller || guard.Place.Y < 8 {
		t.Errorf("%+v is at %v", placed, guard.Place)
	}
	wantNoError(t, r.Undo(), r.Undo())
	if placed, _ = r.match.Guards.Spec(0); placed.Kind != levels.Sentry || len(placed.Patrol) > 0 {
		t.Errorf("after undo it is %+v", placed)
	}
}

func TestARoundIsRefusedForAGuardWhoseOwnTreeHasNoPatrol(t *testing.T) {
	level := simtest.Level(t, "map: |\n  P.....\nguards: [{at: [3, 0], tree: a.tree.yaml}, {at: [4, 0], tree: b.tree.yaml}]",
		levels.TreeFile{Name: "a.tree.yaml", Text: "include: sentry.tree.yaml"}, levels.TreeFile{Name: "b.tree.yaml", Text: "include: guard.tree.yaml"})
	r := newRig(level)
	wantRefusal(t, r.AddStop(0, geom.C(5, 0)), "a.tree.yaml has no patrol")
	wantNoError(t, r.AddStop(1, geom.C(5, 0)))
}

func TestAWallOnAStopTakesItOutOfTheRoundAndSaysSo(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	wantNoError(t, r.AddStop(0, geom.C(3, 3)), r.AddStop(0, geom.C(3, 7)))
	r.Begin()
	wantRefusal(t, r.Paint(geom.C(3, 7), geom.C(3, 7), world.Wall), "guard 0's round has lost its stop at [3, 7]")
	if run, _ := r.match.Guards.Spec(0); len(run.Patrol) != 1 || len(r.Level().Guards[0].Patrol) != 1 || r.match.World.Walkable(geom.C(3, 7)) {
		t.Errorf("it walks %v in\n%s", run.Patrol, r.text())
	}
	if wantNoError(t, r.Undo()); len(r.Level().Guards[0].Patrol) != 2 {
		t.Errorf("after undo the level is\n%s", r.text())
	}
}

func TestThePlayerIsSavedAndRetriedWhereTheyWerePut(t *testing.T) {
	r := newRig(simtest.Level(t, rooms))
	r.wait(5)
	wantNoError(t, r.MovePlayer(geom.V(7.3, 7.6)))
	r.line.Step(thief.Toward(geom.V(1, 0), 0))
	r.line.Restart()
	if at := r.match.Place(r.match.Thief.ID); r.Level().Player != geom.C(7, 7) || at != geom.V(7.5, 7.5) {
		t.Errorf("the level starts at %v, and the player at %v", r.Level().Player, at)
	}
	must(r.line.Edit(sim.PlacePlayer(geom.V(2.5, 2.5))))
	wantRefusal(t, r.Paint(geom.C(7, 7), geom.C(7, 7), world.Wall), "the player starts on [7, 7]")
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
			switch near := nearest(r.match, at.Center(), 2); edit {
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
