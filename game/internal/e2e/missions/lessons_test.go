package missions_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// step is a walk to a tile at a gait, and then perhaps a press of Use.
type step struct {
	to   geom.Cell
	gait view.Gait
	use  bool
}

func walkTo(x, y int) step  { return step{to: geom.C(x, y), gait: view.Walk} }
func sneakTo(x, y int) step { return step{to: geom.C(x, y), gait: view.Sneak} }
func useAt(x, y int) step   { return step{to: geom.C(x, y), gait: view.Sneak, use: true} }

// rehearse plays steps one after another from a tile, with no waits, and counts a guard's percepts of the player by sense.
func rehearse(t *testing.T, level string, from geom.Cell, guard int, steps ...step) map[string]int {
	t.Helper()
	moved := open(t, level)
	moved.Player = from
	player, noticed := start(t, moved, sim.Options{Mode: sim.Practice}), map[string]int{}
	player.Events.Listen(func(note sim.Event) {
		if note.Agent == guard && note.Type == sim.PerceptEvent && note.Subject == "player" {
			noticed[note.Name]++
		}
	})
	driver := pilot.New(player)
	for _, s := range steps {
		for driver.HeadFor(s.to); !driver.Arrived() && player.Now < 60*fact.Second; {
			player.Step(driver.Steer(s.gait))
		}
		if player.Step(sim.Controls{Gait: s.gait, Use: s.use}); player.Thief.Place().Cell() != s.to {
			t.Fatalf("the player never got to %v", s.to)
		}
	}
	return noticed
}

func TestEachOfTheTutorialsFirstLessonsMakesTheDifference(t *testing.T) {
	for _, lesson := range []struct {
		name, sense      string
		from             geom.Cell
		guard            int
		taught, careless []step
	}{
		{"darkness", "sight", geom.C(13, 6), 0, []step{walkTo(17, 9), walkTo(25, 9), walkTo(28, 6)}, []step{walkTo(28, 6)}},
		{"sneaking", "hearing", geom.C(30, 6), 1, []step{sneakTo(42, 6)}, []step{walkTo(42, 6)}},
		{"low cover", "sight", geom.C(47, 5), 2, []step{sneakTo(47, 13)}, []step{walkTo(47, 13)}},
		{"lamps", "sight", geom.C(45, 20), 3, []step{useAt(45, 20), walkTo(34, 20)}, []step{walkTo(34, 20)}},
	} {
		if noticed := rehearse(t, "tutorial", lesson.from, lesson.guard, lesson.taught...); len(noticed) > 0 {
			t.Errorf("%s: a player who does as told is noticed: %v", lesson.name, noticed)
		}
		if noticed := rehearse(t, "tutorial", lesson.from, lesson.guard, lesson.careless...); noticed[lesson.sense] == 0 {
			t.Errorf("%s: a careless player is not noticed by %s: %v", lesson.name, lesson.sense, noticed)
		}
	}
}

func TestTheBanksThreeOperatorsShareAllItsCameras(t *testing.T) {
	bank, cameras := open(t, "bank"), map[int]int{}
	for _, guard := range bank.Guards {
		if guard.Kind == levels.Camera {
			cameras[guard.Operator]++
		}
	}
	if len(cameras) != 3 || cameras[-1] > 0 {
		t.Errorf("cameras by operator: %v", cameras)
	}
}
