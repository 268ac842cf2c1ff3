package nav_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
)

func TestAnAgentHeldInPlaceGivesUpAndIsStuckAcrossItsTrips(t *testing.T) {
	s := newScene(hall(20, 3, nil), nav.Config{})
	start, goal := geom.V(1.5, 1.5), geom.V(18.5, 1.5)
	id := s.walker(start, goal)
	s.work = func() {
		s.poses.Rows[id.Index()].Place = start
		if len(s.Finished()) > 0 {
			s.Go(id, nav.Destination{Place: goal})
		}
	}
	if s.run(9 * fact.Second); s.Stats().GaveUp != 1 || s.Stats().Stuck != 0 {
		t.Errorf("after 9 s: %+v", s.Stats())
	}
	if s.run(6 * fact.Second); s.Stats().Stuck != 1 {
		t.Errorf("after 15 s: %+v", s.Stats())
	}
}

func TestAnAgentThatDithersIsStuckButOneThatRestsIsNot(t *testing.T) {
	for rest, want := range map[fact.Tick]int{0: 1, fact.Second: 0} {
		s := newScene(hall(20, 3, nil), nav.Config{})
		id := s.agent(geom.V(10.5, 1.5))
		for k := range 70 {
			s.Go(id, nav.Destination{Place: geom.C(k%2*19, 1).Center()})
			s.run(10)
			s.Stop(id)
			s.run(rest)
		}
		if got := s.Stats().Stuck; got != want {
			t.Errorf("with rests of %d ticks %d are stuck, want %d", rest, got, want)
		}
	}
}

func TestAQueueIsStuckOnlyIfItsHeadIs(t *testing.T) {
	s := newScene(hall(41, 21, func(x, y int) bool { return x == 20 && y != 10 }), nav.Config{Speed: 0.5})
	for k := range 100 {
		s.walker(geom.C(19-k/15, 3+k%15).Center(), geom.C(39-k/15*2, 3+k%15).Center())
	}
	s.run(40 * fact.Second)
	s.wantNoFaults(t)
	frozen := s.poses.Snapshot()
	s.work = func() {
		s.poses.Restore(frozen)
		for _, e := range s.Finished() {
			s.Go(e.Agent, s.Destination().Peek(e.Agent))
		}
	}
	if s.run(11 * fact.Second); s.Stats().Stuck < 50 {
		t.Errorf("with everybody held still: %+v", s.Stats())
	}
}

func TestAnAgentPutInAWallIsCountedOnceAndPutOut(t *testing.T) {
	s := newScene(twoRooms(), nav.Config{})
	id := s.agent(geom.V(5.2, 0.5))
	s.Place(id, geom.V(5.9, 1.5))
	s.wantNear(t, id, geom.V(6.28, 1.5), 0.01)
	if got := s.Stats().InWalls; got != 1 {
		t.Errorf("%d in walls, want 1", got)
	}
}
