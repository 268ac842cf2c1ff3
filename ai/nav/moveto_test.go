package nav_test

import (
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
)

func to(p geom.Vec) nav.Goal {
	return func(fact.ID) (nav.Destination, bool) { return nav.Destination{Place: p}, true }
}

// attach gives an agent a tree, and returns where its outcome will appear.
func (s *scene) attach(t *testing.T, id fact.ID, root tree.Node) *tree.Outcome {
	t.Helper()
	built, err := tree.Build("test", root)
	if err != nil {
		t.Fatal(err)
	}
	outcome := new(tree.Outcome)
	s.trees.OnFinish(func(_ fact.ID, o tree.Outcome) { *outcome = o })
	s.trees.Attach(id, built)
	return outcome
}

func TestMoveToSleepsOnTheWayAndSucceedsTheTickAfterArrival(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	id := s.agent(m.at('a'))
	outcome := s.attach(t, id, s.MoveTo("move", to(m.at('b'))))
	if s.run(1); s.Destination().Peek(id).Place != m.at('b') || !s.Walking(id) {
		t.Fatalf("after its first tick: %v", s.facts.Describe(id))
	}
	s.finish(t, 7*fact.Second)
	if passes := s.trees.Stats().Passes; *outcome != 0 || passes != 1 {
		t.Errorf("on arrival: outcome %v after %d passes", *outcome, passes)
	}
	if s.run(1); *outcome != tree.Succeeded || len(s.facts.Describe(id)) > 0 {
		t.Errorf("a tick later: outcome %v, facts %v", *outcome, s.facts.Describe(id))
	}
}

func TestMoveToFailsWithoutAGoalARouteOrABody(t *testing.T) {
	m := twoRooms()
	for name, c := range map[string]struct {
		spawn func(*scene, geom.Vec) fact.ID
		goal  nav.Goal
	}{
		"goal":  {(*scene).agent, func(fact.ID) (nav.Destination, bool) { return nav.Destination{}, false }},
		"route": {(*scene).agent, to(m.at('c'))},
		"body":  {(*scene).thing, to(m.at('b'))},
	} {
		s := newScene(m, nav.Config{})
		outcome := s.attach(t, c.spawn(s, m.at('a')), s.MoveTo("move", c.goal))
		if s.run(2); *outcome != tree.Failed {
			t.Errorf("without a %s: %v", name, *outcome)
		}
	}
}

func TestAnInterruptedMoveStopsUnlessItIsGraceful(t *testing.T) {
	m := twoRooms()
	for _, graceful := range []bool{false, true} {
		s := newScene(m, nav.Config{})
		id, alarm := s.agent(m.at('a')), fact.NewShared[bool](s.facts, "alarm")
		move := s.MoveTo
		if graceful {
			move = s.GracefulMoveTo
		}
		s.attach(t, id, tree.Select(tree.When(tree.Watch("alarm", alarm.Get), tree.Wait(9999)), move("move", to(m.at('b')))))
		s.run(30)
		alarm.Set(true)
		s.run(7 * fact.Second)
		if there := s.place(id).Dist(m.at('b')) <= 0.5; there != graceful || s.travel(id) != 0 {
			t.Errorf("graceful %v: at %v, travel %v", graceful, s.place(id), s.travel(id))
		}
	}
}

func TestAMoveWhoseTripIsReplacedFailsAndLeavesTheNewOneAlone(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	id := s.agent(m.at('a'))
	outcome := s.attach(t, id, s.MoveTo("move", to(m.at('b'))))
	s.run(5)
	s.Go(id, nav.Destination{Place: m.at('d')})
	s.finish(t, 4*fact.Second)
	if s.wantNear(t, id, m.at('d'), 0.5); *outcome != tree.Failed {
		t.Errorf("outcome %v", *outcome)
	}
}

func TestMoveToResultReadsItOnceAndPrefersTheThing(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	key := query.New(s.facts, s.poses, s.trees, query.Config{}).Define("spot", query.From(query.At(query.Self())))
	id, thing := s.agent(m.at('a')), s.thing(m.at('b'))
	outcome := s.attach(t, id, s.MoveToResult("move", key, nav.Destination{Speed: 4}))
	if s.run(1); *outcome != tree.Failed {
		t.Errorf("with no result: %v", *outcome)
	}
	key.Result().Set(id, []query.Item{{Thing: thing, Place: m.at('d')}})
	s.trees.Restart(id)
	s.run(1)
	key.Result().Set(id, []query.Item{{Place: m.at('a')}})
	s.run(4 * fact.Second)
	if s.wantNear(t, id, m.at('b'), 0.5); *outcome != tree.Succeeded {
		t.Errorf("with a result: %v", *outcome)
	}
}

func TestAGracefulMoveToAResultFinishesItsTrip(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	key := query.New(s.facts, s.poses, s.trees, query.Config{}).Define("spot", query.From())
	id, alarm := s.agent(m.at('a')), fact.NewShared[bool](s.facts, "alarm")
	key.Result().Set(id, []query.Item{{Place: m.at('b')}})
	outcome := s.attach(t, id, tree.Select(tree.When(tree.Watch("alarm", alarm.Get)), s.GracefulMoveToResult("move", key, nav.Destination{})))
	s.run(30)
	alarm.Set(true)
	s.run(7 * fact.Second)
	if s.wantNear(t, id, m.at('b'), 0.5); *outcome != tree.Succeeded {
		t.Errorf("outcome %v", *outcome)
	}
}

func TestQueryTestsJudgeByRoutesAndClaims(t *testing.T) {
	m := draw(`
		a.#b#c
		..#.##
		d...e.`)
	s := newScene(m, nav.Config{})
	id := s.agent(m.at('a'))
	s.walker(m.at('e'), m.at('d'))
	items := []query.Item{{Place: m.at('d')}, {Place: m.at('b')}, {Place: m.at('c')}, {Place: geom.V(2.5, 0.5)}, {Place: geom.V(-3, 0)}}
	both := query.NewAnchor("both", func(_ *query.Context, dst []query.Item) []query.Item {
		return append(dst, query.Item{Place: m.at('a')}, query.Item{Place: m.at('e')})
	})
	const none = -1
	for name, c := range map[string]struct {
		test query.Test
		want []float32
	}{
		"distance":         {s.PathDistance(query.Self(), 20), []float32{2, 6.41, none, none, none}},
		"limited distance": {s.PathDistance(query.Self(), 5), []float32{2, none, none, none, none}},
		"nearest of two":   {s.PathDistance(both, 20), []float32{2, 3, none, none, none}},
		"reachable":        {s.Reachable(), []float32{1, 1, 0, 0, 0}},
		"unclaimed":        {s.Unclaimed(), []float32{0, 1, 1, 1, 0}},
	} {
		got := c.test.Answer(&query.Context{Agent: id, Pose: s.poses.Of(id), Facts: s.facts, Poses: s.poses}, items, nil)
		if !slices.EqualFunc(got, c.want, func(a, b float32) bool { return geom.Abs(a-b) < 0.01 || b == none && !query.Answered(a) }) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestAPausedTreesAgentStandsStillAndGoesOnWhenResumed(t *testing.T) {
	m := twoRooms()
	s := newScene(m, nav.Config{})
	id := s.agent(m.at('a'))
	outcome := s.attach(t, id, s.MoveTo("move", to(m.at('b'))))
	s.run(30)
	s.trees.Pause(id)
	at := s.place(id)
	s.run(12 * fact.Second)
	s.wantNear(t, id, at, 0)
	s.trees.Resume(id)
	s.finish(t, 7*fact.Second)
	if s.run(1); *outcome != tree.Succeeded {
		t.Errorf("outcome %v", *outcome)
	}
}
