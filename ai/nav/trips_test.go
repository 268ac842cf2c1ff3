package nav_test

import (
	"math"
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
)

func twoRooms() drawing {
	return draw(`
		a....#....b##..
		.....#.....##c.
		.....#.....####
		.....d.....####`)
}

func TestAnAgentWalksRoundAWallAtItsSpeed(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	id := s.agent(m.at('a'))
	to := nav.Destination{Place: m.at('b'), Speed: 3, Tolerance: 0.1}
	s.Go(id, to)
	if s.Destination().Peek(id) != to || s.travel(id) != nav.Moving {
		t.Fatalf("facts: %v", s.facts.Describe(id))
	}
	s.run(10)
	if got := s.Speed(id); !s.Walking(id) || geom.Abs(got-3) > 0.01 {
		t.Errorf("walking %v at %v, want 3", s.Walking(id), got)
	}
	s.work = func() {
		if !s.grid.Straight(s.place(id), s.place(id), radius-0.02) {
			t.Fatalf("brushes a wall at %v", s.place(id))
		}
	}
	s.finish(t, 4*fact.Second+10)
	s.wantNear(t, id, m.at('b'), 0.1)
	if walked := s.Stats().TilesWalked; math.Abs(walked-float64(s.now)/20) > 0.1 || s.Walking(id) || s.Speed(id) != 0 {
		t.Errorf("walked %v in %d ticks, and is left at speed %v", walked, s.now, s.Speed(id))
	}
}

func TestRoutesAreSmoothed(t *testing.T) {
	s := newScene(hall(30, 20, func(x, y int) bool { return x == 20 && y != 7 }), nav.Config{})
	id := s.walker(geom.V(0.5, 0.5), geom.V(29.5, 19.5))
	s.run(1)
	at, length := s.place(id), float32(0)
	for _, next := range s.Route(id, nil) {
		if !s.grid.Straight(at, next, radius-0.02) {
			t.Errorf("a wall lies between %v and %v", at, next)
		}
		at, length = next, length+at.Dist(next)
	}
	_, onGrid, _ := s.grid.Find(geom.C(0, 0), geom.C(29, 19), nil)
	if at != geom.V(29.5, 19.5) || float64(length) > onGrid-0.5 {
		t.Errorf("the route ends at %v after %v tiles; on the grid it is %v", at, length, onGrid)
	}
}

func TestARouteOfThousandsOfTilesIsWalked(t *testing.T) {
	s := newScene(hall(41, 121, func(x, y int) bool { return y%4 == 1 && x != 40 || y%4 == 3 && x != 0 }), nav.Config{Speed: 10})
	s.walker(geom.V(0.5, 0.5), geom.V(40.5, 120.5))
	s.finish(t, 280*fact.Second)
	if stats := s.Stats(); stats.Paths != 1 || stats.TilesWalked < 2400 {
		t.Errorf("%+v", stats)
	}
}

func TestImpossibleGoalsAreUnreachableAtOnce(t *testing.T) {
	m, nan := twoRooms(), float32(math.NaN())
	for _, goal := range []geom.Vec{m.at('c'), {X: 13.5, Y: 3.5}, {X: -9, Y: 1}, {X: 1e30, Y: 1}, {X: nan, Y: nan}} {
		s := newScene(m, nav.Config{Budget: 1})
		id := s.walker(m.at('a'), goal)
		s.run(1)
		if want := []nav.Ending{{Agent: id, Travel: nav.Unreachable}}; !slices.Equal(s.Finished(), want) {
			t.Errorf("to %v: %v", goal, s.Finished())
		}
	}
}

func TestWallsThatTouchAtACornerCannotBePassed(t *testing.T) {
	m := draw(`
		a#
		#b`)
	s := newScene(m, nav.Config{})
	id := s.walker(m.at('a'), m.at('b'))
	if s.run(1); s.travel(id) != nav.Unreachable {
		t.Errorf("travel is %v", s.travel(id))
	}
}

func TestAGoalInAWallIsApproachedFromASideThatCanBeReached(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	near := s.walker(m.at('a'), geom.V(5.5, 1.5))
	far := s.agent(m.at('d'))
	s.Go(far, nav.Destination{Place: geom.V(12.5, 0.5), Tolerance: 1.6})
	s.finish(t, 5*fact.Second)
	s.wantNear(t, near, geom.V(4.7, 1.5), 0.05)
	s.wantNear(t, far, geom.V(10.7, 0.5), 0.05)
}

func TestToleranceDoesNotReachThroughAWall(t *testing.T) {
	s := newScene(twoRooms(), nav.Config{})
	id := s.agent(geom.V(4.5, 0.5))
	s.Go(id, nav.Destination{Place: geom.V(6.5, 0.5), Tolerance: 2.5})
	if s.finish(t, 5*fact.Second); s.place(id).X < 6 {
		t.Errorf("arrived at %v", s.place(id))
	}
}

func TestAnEndingIsListedOnceUnlessTheTripWasReplaced(t *testing.T) {
	s := newScene(hall(9, 9, nil), nav.Config{})
	kept := s.walker(geom.V(1.5, 1.5), geom.V(4.5, 1.5))
	replaced := s.walker(geom.V(1.5, 7.5), geom.V(4.5, 7.5))
	s.finish(t, 2*fact.Second)
	s.Go(replaced, nav.Destination{Place: geom.V(8.5, 7.5)})
	var endings []nav.Ending
	s.work = func() { endings = append(endings, s.Finished()...) }
	if s.run(5); !slices.Equal(endings, []nav.Ending{{Agent: kept, Travel: nav.Arrived}}) {
		t.Errorf("endings: %v", endings)
	}
}

func TestStopClearsFactsAndRoute(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	id := s.walker(m.at('a'), m.at('b'))
	s.run(30)
	s.Stop(id)
	at := s.place(id)
	s.run(30)
	s.wantNear(t, id, at, 0)
	if facts, route := s.facts.Describe(id), s.Route(id, nil); len(facts)+len(route) > 0 {
		t.Errorf("left with %v and %v", facts, route)
	}
}

func TestAFollowerCatchesAMovingThing(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	quarry := s.agent(m.at('d'))
	s.Go(quarry, nav.Destination{Place: m.at('b'), Speed: 1})
	hunter := s.agent(m.at('a'))
	s.Go(hunter, nav.Destination{Thing: quarry, Speed: 2})
	for s.travel(hunter) == nav.Moving && s.now < 10*fact.Second {
		s.run(1)
	}
	s.wantNear(t, hunter, s.place(quarry), 0.65)
	if s.travel(hunter) != nav.Arrived || s.place(hunter).X < 7 {
		t.Errorf("%v at %v", s.travel(hunter), s.place(hunter))
	}
}

func TestAFollowerFailsWhenItsThingIsRemoved(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	id, thing := s.agent(m.at('a')), s.thing(m.at('b'))
	s.Go(id, nav.Destination{Thing: thing})
	s.run(10)
	s.facts.Remove(thing)
	s.thing(m.at('b'))
	if s.run(1); s.travel(id) != nav.Unreachable {
		t.Errorf("travel is %v", s.travel(id))
	}
}

func TestAnAgentShovedOffItsRouteFindsAnother(t *testing.T) {
	m := draw(`
		a..........b
		.#########..
		.#s......#..
		.#.#######..
		............`)
	for name, shove := range map[string]func(*scene, fact.ID){
		"placed":       func(s *scene, id fact.ID) { s.Place(id, m.at('s')) },
		"pose written": func(s *scene, id fact.ID) { s.poses.Rows[id.Index()].Place = m.at('s') },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(m, nav.Config{})
			id := s.walker(m.at('a'), m.at('b'))
			s.run(30)
			shove(s, id)
			s.finish(t, 15*fact.Second)
			s.wantNear(t, id, m.at('b'), 0.5)
		})
	}
}

func TestFaceTurnsAStandingAgentAtTheTurnRate(t *testing.T) {
	s := newScene(hall(3, 3, nil), nav.Config{TurnRate: 360})
	id := s.agent(geom.V(1.5, 1.5))
	s.run(5)
	s.Face(id, geom.V(0, -7))
	if s.run(5); s.poses.Of(id).Facing.Dist(geom.Heading(-30)) > 0.001 {
		t.Errorf("faces %v after 5 ticks", s.poses.Of(id).Facing)
	}
	if s.run(11); s.poses.Of(id).Facing != geom.V(0, -1) {
		t.Errorf("ends facing %v", s.poses.Of(id).Facing)
	}
}

func TestEnteredListsExactlyThoseWhoChangedCell(t *testing.T) {
	s := newTraffic(town(48), 150, nav.Config{})
	s.sendAll()
	for range 300 {
		before := s.poses.Snapshot().Rows
		s.run(1)
		want := slices.DeleteFunc(slices.Clone(s.agents), func(id fact.ID) bool {
			return before[id.Index()].Place.Cell() == s.place(id).Cell()
		})
		if !slices.Equal(s.Entered(), want) {
			t.Fatalf("entered %v, want %v", s.Entered(), want)
		}
	}
}

func TestARemovedAgentLeavesNothingToItsSuccessor(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{Budget: 1})
	gone := s.walker(m.at('a'), m.at('b'))
	s.run(2)
	s.facts.Remove(gone)
	heir := s.agent(m.at('d'))
	s.Go(gone, nav.Destination{Place: m.at('b')})
	s.run(60)
	s.wantNear(t, heir, m.at('d'), 0)
	if near := s.Near(m.at('d'), 99, nil); !slices.Equal(near, []fact.ID{heir}) {
		t.Errorf("near: %v", near)
	}
	if goal, _ := s.FreeGoal(heir, m.at('b'), 3); goal != m.at('b') {
		t.Errorf("the old goal is still taken: got %v", goal)
	}
}
