package whatif_test

import (
	"strings"
	"testing"

	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/game/overlay/internal/yard"
	"tiptoe/game/overlay/whatif"
)

// rewound returns a yard that has run for ten seconds, back at tick 30.
func rewound(t *testing.T) yard.Yard {
	y := yard.New(t)
	y.Play(10 * fact.Second)
	y.Timeline.Seek(30)
	return y
}

func try(t *testing.T, y yard.Yard, old *whatif.Ghost, change func() error) *whatif.Ghost {
	t.Helper()
	ghost, err := whatif.Try(y.Game, old, change)
	if err != nil {
		t.Fatal(err)
	}
	return ghost
}

// firstWalk plays on, and returns the tick in which somebody sets off.
func firstWalk(y yard.Yard) (first whatif.Difference) {
	defer y.Events.Listen(func(e event.Event) {
		if e.Name == "go_to" && first.Tick == 0 {
			first = whatif.Difference{Tick: e.Tick, Agent: e.Agent}
		}
	})()
	y.Play(y.Timeline.End() - y.Now)
	return first
}

func TestTheFirstDifferenceIsWhenTheChangedFactTakesEffect(t *testing.T) {
	y := rewound(t)
	stop := y.Events.Listen(func(e event.Event) { t.Errorf("a listener heard %+v", e) })
	ghost := try(t, y, nil, y.Setting(1, "enough", "3"))
	stop()
	if y.Now != 30 || y.Timeline.End() != 600 || ghost.From != 30 || ghost.End() != 600 {
		t.Fatalf("it is tick %d of %d, and the ghost lasts from %d to %d", y.Now, y.Timeline.End(), ghost.From, ghost.End())
	}
	first, found := ghost.First()
	if want := firstWalk(y); !found || first != want || first.Agent != 1 || first.Tick < 3*fact.Second {
		t.Errorf("the first difference is %+v, want %+v", first, want)
	}
	if place, _ := ghost.Place(y.Now, 1); place.X != 1.5 || y.Place(y.Facts.At(1)).X < 10 {
		t.Errorf("the ghost is at %v, and the agent at %v", place, y.Place(y.Facts.At(1)))
	}
}

func TestLaterChangesAreComparedWithTheSameGhost(t *testing.T) {
	y := rewound(t)
	ghost := try(t, y, nil, y.Setting(1, "idle", "7"))
	if first, found := ghost.First(); found {
		t.Errorf("a fact that nothing reads makes a difference: %+v", first)
	}
	try(t, y, ghost, y.Setting(2, "laps", "100"))
	if first, _ := ghost.First(); first != (whatif.Difference{Tick: 30, Agent: 2}) {
		t.Errorf("the first difference is %+v", first)
	}
	same := try(t, y, ghost, y.Setting(2, "laps", "0"))
	if first, found := ghost.First(); found || same != ghost {
		t.Errorf("after the change is taken back, the first difference is %+v", first)
	}
}

func TestAnotherTreeDiffersOnlyOnceItDoesSomethingElse(t *testing.T) {
	y := yard.New(t)
	y.Play(10 * fact.Second)
	y.Timeline.Seek(0)
	old, _ := y.LoadedOf(y.Facts.At(0))
	next, err := y.LoadTree("yard.tree.yaml", []byte(strings.Replace(yard.Tree, "100", "5", 1)), nil)
	if err != nil {
		t.Fatal(err)
	}
	ghost := try(t, y, nil, func() error { y.ReplaceTree(old.Tree, next.Tree); return nil })
	if first, _ := ghost.First(); first != firstWalk(y) || first.Tick < 5*fact.Second {
		t.Errorf("the first difference is %+v", first)
	}
}

func TestThereIsNoGhostAtTheEndOfTimeOrOfARefusedChange(t *testing.T) {
	y := rewound(t)
	if ghost, err := whatif.Try(y.Game, nil, y.Setting(0, "lapz", "1")); ghost != nil || err == nil || y.Now != 30 || y.Timeline.End() != 600 {
		t.Errorf("a mistake gives %v and %v, at tick %d of %d", ghost, err, y.Now, y.Timeline.End())
	}
	if y.Timeline.Seek(600); try(t, y, nil, y.Setting(0, "laps", "1")) != nil {
		t.Error("the present has a ghost")
	}
}

func TestNewInputMovesTheFirstDifference(t *testing.T) {
	y := rewound(t)
	ghost := try(t, y, nil, y.Setting(1, "enough", "8"))
	if err := y.Setting(0, "enough", "2")(); err != nil {
		t.Fatal(err)
	}
	for range 300 {
		y.Play(1)
		ghost.Follow(y.Game)
	}
	if first, _ := ghost.First(); first.Agent != 0 || first.Tick < 2*fact.Second || first.Tick > 3*fact.Second {
		t.Errorf("the first difference is %+v", first)
	}
}
