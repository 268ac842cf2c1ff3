package window

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/input"
)

func TestAQuicksaveRemembersItsOwnCheckpointAndRoute(t *testing.T) {
	level := simtest.Level(t, "map: |\n  P...........$E\nthings: [{at: [2, 0], kind: checkpoint, radius: 1}, {at: [8, 0], kind: checkpoint, radius: 1}]")
	s, err := Options{Guards: -1}.newSession(catalog.Source{}, level)
	if err != nil {
		t.Fatal(err)
	}
	walk := func(ticks int) {
		s.controls.Add(input.State{Move: geom.V(1, 0)}, geom.Vec{}, false)
		for range ticks {
			s.step()
		}
	}
	walk(100)
	first := s.checkpoint
	s.save()
	if walk(100); first == nil || s.checkpoint.tick <= first.tick {
		t.Fatal("a checkpoint was missed")
	}
	if s.restore(s.saved); s.checkpoint != first {
		t.Error("a quickload kept a checkpoint from after the save")
	}
	s.restore(s.checkpoint)
	if m := s.match(); m.Now != first.tick || s.checkpoint != first || len(s.route) != int(m.Now)+1 || s.route[m.Now] != m.Thief.Place() {
		t.Errorf("at tick %d the route has %d places", m.Now, len(s.route))
	}
	if s.restart(); s.checkpoint != nil {
		t.Error("a checkpoint outlasts its run")
	}
}
