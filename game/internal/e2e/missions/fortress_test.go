package missions_test

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
)

func TestTheDinnerBellEmptiesTheParadeGroundAndTheGuardsComeBack(t *testing.T) {
	parade := geom.Rect{Min: geom.V(64, 59), Max: geom.V(107, 84)}
	s := fortress(t)
	onParade := func() int { return len(s.Scene().GuardsIn(parade, nil)) }
	s.Edit(sim.SetInvisible(true), sim.PlacePlayer(geom.V(35.5, 77.5)))
	before := onParade()
	s.Do(sim.Controls{Use: true})
	s.Wait(45)
	during := onParade()
	s.Wait(65)
	after := onParade()
	t.Logf("%d guards are on the parade ground before the bell, %d during dinner and %d after it", before, during, after)
	if before-during < 100 || during > 10 || after < 50 {
		t.Fail()
	}
	if walks := s.Nav.Stats(); walks.Stuck+walks.InWalls > 0 {
		t.Errorf("not everybody got there and back: %+v", walks)
	}
}

func TestAForgedOrderTakesGuardsOffTheDrillYard(t *testing.T) {
	s := fortress(t)
	s.Edit(sim.SetInvisible(true), sim.PlacePlayer(geom.V(142.5, 21.5)))
	s.Do(sim.Controls{Use: true})
	s.Wait(60)
	if moved := s.Count(simtest.Anyone, sim.SubtreeEvent, "start", "move_out"); moved < 10 {
		t.Errorf("%d guards moved out", moved)
	}
}

// It needs no bell, and so is the way for one who came in by the gate.
func TestSmokeHidesTheTheftOfThePayFromTheWholeParadeGround(t *testing.T) {
	s := fortress(t)
	s.Edit(sim.PlacePlayer(geom.V(30.5, 111.5)))
	s.Do(sim.Controls{Use: true})
	s.Edit(sim.PlacePlayer(geom.V(85.5, 73.5)))
	s.Wait(1)
	s.Do(sim.Controls{Smoke: true})
	s.GoTo(85, 71, view.Walk)
	s.Wait(2)
	s.GoTo(85, 82, view.Walk)
	if status := s.Status(); status.Loot != 1 || status.TimesSeen > 0 {
		t.Errorf("got %+v", status)
	}
}
