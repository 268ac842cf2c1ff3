package missions_test

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
)

func TestTheDinnerBellEmptiesTheParadeGroundAndTheGuardsComeBack(t *testing.T) {
	parade := geom.Rect{Min: geom.V(64, 59), Max: geom.V(107, 84)}
	s := fortress(t, 1)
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
