package nav_test

import (
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
)

func TestSearchesShareABudgetAndTheWaitIsCounted(t *testing.T) {
	waitWith := func(budget int) fact.Tick {
		s := newTraffic(town(128), 300, nav.Config{Budget: budget, Sharers: 1000})
		s.work = nil
		s.sendAll()
		for slices.ContainsFunc(s.agents, func(id fact.ID) bool { return s.travel(id) == nav.Moving && !s.Walking(id) }) {
			s.run(1)
		}
		if got := s.Stats().LongestWait; got != s.now-1 {
			t.Errorf("the last route came at tick %d, but the longest wait is %d", s.now-1, got)
		}
		return s.now
	}
	if ample, tight := waitWith(1e7), waitWith(2000); ample != 1 || tight < 20 {
		t.Errorf("everybody had a route after %d ticks, and on a tight budget after %d", ample, tight)
	}
}

func TestAnAgentThatKeepsChangingItsMindHoldsNobodyUp(t *testing.T) {
	s := newScene(town(128), nav.Config{Budget: 100})
	restless := s.walker(geom.V(0.5, 0.5), geom.V(125.5, 125.5))
	patient := s.walker(geom.V(2.5, 0.5), geom.V(24.5, 24.5))
	s.work = func() { s.Go(restless, nav.Destination{Place: geom.V(125.5, 125.5)}) }
	if s.run(fact.Second); !s.Walking(patient) {
		t.Error("the second agent has no route yet")
	}
}

func TestThoseBoundForOneAreaShareTheWorkAndReachTheirOwnGoals(t *testing.T) {
	gather := func(sharers int) *traffic {
		s := newTraffic(rubble(160), 200, nav.Config{Budget: 10_000, Sharers: sharers})
		s.gather(geom.V(130, 130), 20)
		s.run(90 * fact.Second)
		return s
	}
	s, alone := gather(8), gather(1000).Stats()
	for _, id := range s.agents {
		if to, ok := s.Destination().Value(id); ok {
			s.wantNear(t, id, to.Place, 2)
		}
	}
	s.wantNoFaults(t)
	if shared := s.Stats(); shared.LongestWait*2 > alone.LongestWait || shared.TilesWalked > 1.1*alone.TilesWalked {
		t.Errorf("shared %+v, alone %+v", shared, alone)
	}
}

func TestHuntersTakeDistinctGoalsOnTheRightSideOfTheWall(t *testing.T) {
	s := newScene(hall(30, 12, func(x, y int) bool { return x == 25 && y > 0 }), nav.Config{})
	near, goals := geom.V(24.5, 8.5), map[geom.Vec]bool{}
	for k := range 20 {
		id := s.agent(geom.C(k%10, k/10).Center())
		goal, ok := s.FreeGoal(id, near, 5)
		if !ok || goals[goal] || goal.X > 25 || k == 0 && goal != near {
			t.Fatalf("hunter %d got %v, %v", k, goal, ok)
		}
		goals[goal] = true
		s.Go(id, nav.Destination{Place: goal})
	}
	s.finish(t, 25*fact.Second)
	first, last := s.agents[0], s.agents[19]
	if _, ok := s.FreeGoal(last, near, 1); ok {
		t.Error("a cell is free although its hunter stands there")
	}
	if own, _ := s.FreeGoal(first, near, 1); own != near {
		t.Errorf("a hunter's own goal is not free for it: got %v", own)
	}
	s.Go(first, nav.Destination{Place: geom.V(0.5, 0.5)})
	if left, _ := s.FreeGoal(last, near, 1); left != near {
		t.Errorf("a goal that was left is not free: got %v", left)
	}
}

func TestAWallAcrossRoutesReroutesOnlyThoseItCuts(t *testing.T) {
	s := newScene(hall(40, 30, nil), nav.Config{})
	for y := 1; y < 30; y += 3 {
		s.walker(geom.C(1, y).Center(), geom.C(38, y).Center())
	}
	s.run(fact.Second)
	for y := range 12 {
		s.SetWalkable(geom.C(20, y), false)
	}
	if s.run(1); s.Stats().Paths != 10+4 {
		t.Errorf("%d routes, want 4 more than the first 10", s.Stats().Paths)
	}
	s.finish(t, 30*fact.Second)
}

func TestALockedDoorFailsTheTripAndAnOpenedOneShortensIt(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	id := s.walker(m.at('a'), m.at('b'))
	s.run(5)
	s.SetWalkable(m.at('d').Cell(), false)
	if s.run(1); s.travel(id) != nav.Unreachable {
		t.Errorf("behind a locked door travel is %v", s.travel(id))
	}

	s = newScene(hall(9, 20, func(x, y int) bool { return x == 4 && y < 19 }), nav.Config{})
	s.walker(geom.V(0.5, 0.5), geom.V(8.5, 0.5))
	s.run(5)
	s.SetWalkable(geom.C(4, 0), true)
	s.finish(t, 5*fact.Second)
}

func TestAWallBuiltOnAnAgentPutsItOut(t *testing.T) {
	s := newScene(hall(9, 3, nil), nav.Config{})
	sentry := s.agent(geom.V(6.4, 0.9))
	walker := s.walker(geom.V(2.5, 1.5), geom.V(8.5, 1.5))
	s.run(1)
	s.SetWalkable(geom.C(6, 0), false)
	s.SetWalkable(geom.C(2, 1), false)
	s.wantNear(t, sentry, geom.V(6.4, 1.28), 0.01)
	s.finish(t, 5*fact.Second)
	s.wantNear(t, walker, geom.V(8.5, 1.5), 0.5)
}

func TestTheGameMaySearchTheGridWhileARouteIsBeingFound(t *testing.T) {
	s := newScene(town(64), nav.Config{Budget: 50, Speed: 10})
	goal := geom.V(61.5, 61.5)
	id := s.walker(geom.V(5.5, 5.5), goal)
	if s.run(3); s.Walking(id) {
		t.Fatal("the search is over too soon")
	}
	s.grid.Find(geom.C(0, 0), geom.C(3, 3), nil)
	s.finish(t, 15*fact.Second)
	if s.wantNear(t, id, goal, 0.5); s.Stats().Paths != 1 {
		t.Errorf("%+v", s.Stats())
	}
}

func TestAFollowerWaitingForANewRouteDoesNotArriveAtTheOldEnd(t *testing.T) {
	s := newScene(town(64), nav.Config{Budget: 10, Speed: 10})
	id, thing := s.agent(geom.V(0.5, 0.5)), s.thing(geom.V(1.5, 0.5))
	s.Go(id, nav.Destination{Thing: thing})
	s.run(1)
	s.poses.Rows[thing.Index()].Place = geom.V(40.5, 45.5)
	s.finish(t, 15*fact.Second)
	s.wantNear(t, id, s.place(thing), 0.5)
}
