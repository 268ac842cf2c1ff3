package debug_test

import (
	"strconv"
	"strings"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/breakpoints"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/overlay/whatif"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/window/debug"
	"tiptoe/levels"
)

const office = `map: |
  ............#.......
  ............#P......
guards:
  - {name: Porter, at: [0, 0], kind: sentry}
  - {name: Runner, at: [2, 0], kind: sentry, tree: runner.tree.yaml}
  - {patrol: [[4, 1], [10, 1]]}
things: [{at: [6, 0], kind: spot, name: kitchen}]
`

func runner(pause string) []levels.TreeFile {
	return []levels.TreeFile{{Name: "runner.tree.yaml", Text: `facts: {desk: [3, 0]}
tree: [wait(` + pause + `), "tell(Porter, lunch)", go_to(desk), wait(1h)]`}}
}

// played returns ten seconds in which the player walks east, back at tick 0.
func played(t *testing.T) (*timeline.Timeline, *inspect.Game) {
	t.Helper()
	line, err := timeline.New(simtest.Level(t, office, runner("2s")...), sim.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	for range 10 * fact.Second {
		line.Step(sim.Controls{MoveX: 20})
	}
	line.Seek(0)
	return line, debug.Game(line)
}

func TestATreeChangedInThePastDiffersOnceItsGuardDoesAndThePlayerWalksAsBefore(t *testing.T) {
	line, game := played(t)
	line.Seek(line.End())
	player := line.Match().Thief.Place()
	line.Seek(0)
	ghost, err := whatif.Try(game, nil, func() error {
		_, err := line.Edit(sim.SwapTrees(runner("1s")))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	line.Seek(line.End())
	if first, _ := ghost.First(); first != (whatif.Difference{Tick: fact.Second, Agent: 1}) || line.Match().Thief.Place() != player || player.X < 14 {
		t.Errorf("the first difference is %+v, and the player ends at %v, not %v", first, line.Match().Thief.Place(), player)
	}
}

func TestAFactTakesTheLevelsNames(t *testing.T) {
	line, game := played(t)
	id, _ := game.Agents.ByNumber(1)
	if err := game.Files.SetFact(id, "desk", "kitchn"); err == nil || !strings.Contains(err.Error(), `"kitchen"`) {
		t.Errorf("a mistyped spot gives %v", err)
	}
	if _, err := whatif.Try(game, nil, func() error { return game.Files.SetFact(id, "desk", "kitchen") }); err != nil {
		t.Fatal(err)
	}
	if line.Seek(line.End()); game.Place(id).Dist(geom.V(6.5, 0.5)) > 1 {
		t.Errorf("the runner ends at %v", game.Place(id))
	}
}

func TestAMessageAndAConditionBreakForTheListenerAndChangeNothing(t *testing.T) {
	for want, arm := range map[string]func(*breakpoints.Set, *inspect.Game) error{
		"was told lunch": func(s *breakpoints.Set, _ *inspect.Game) error {
			s.Toggle(breakpoints.Point{Type: event.Message, Name: "lunch"})
			return nil
		},
		"told(lunch) or told(tea) became true": func(s *breakpoints.Set, g *inspect.Game) error {
			return s.AddCondition(g, "told(lunch) or told(tea)", -1)
		},
	} {
		line, game := played(t)
		var set breakpoints.Set
		if err := arm(&set, game); err != nil {
			t.Fatal(err)
		}
		game.Events.Listen(func(e event.Event) { set.Observe(e, -1) })
		for line.Advance() {
			set.Check(game, -1)
		}
		hit, _ := set.Take()
		if _, diverged := line.Diverged(); hit != (breakpoints.Hit{Tick: 2 * fact.Second, Agent: 0, What: want}) || diverged {
			t.Errorf("the hit is %+v, and diverged is %v", hit, diverged)
		}
	}
}

func TestTheGamesFlagsCanBeSetEitherWayWithoutBreakingARun(t *testing.T) {
	flags := []string{"in_smoke", "wary", "lead_reached", "hunting", "tired", "lamp", "shut_in", "alarm", "removed", "slot enabled"}
	var hashes []string
	for _, poll := range []bool{false, true} {
		line, err := timeline.New(simtest.Level(t, office, runner("2s")...), sim.Options{Seed: 1, Poll: poll})
		if err != nil {
			t.Fatal(err)
		}
		rolls := dice.New(1)
		for range 400 {
			if _, err := line.Edit(sim.SetFact(rolls.Intn(3), flags[rolls.Intn(len(flags))], strconv.FormatBool(rolls.Intn(2) == 0))); err != nil {
				t.Fatal(err)
			}
			for range rolls.Intn(60) {
				line.Step(sim.Controls{})
			}
		}
		hashes = append(hashes, line.Match().Hash())
	}
	if hashes[0] != hashes[1] {
		t.Errorf("sleeping and polling end as %v", hashes)
	}
}
