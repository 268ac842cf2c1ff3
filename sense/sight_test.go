package sense_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

func TestAGuardSeesOnlyWhatIsAheadInRangeAndUnblocked(t *testing.T) {
	for _, c := range []struct {
		name, drawing string
		seen          bool
	}{
		{"ahead", "G....T", true},
		{"behind", "T.G...", false},
		{"at full range", "G.........T", true},
		{"out of range", "G..........T", false},
		{"behind a wall", "G.#..T", false},
		{"behind a closed door", "G.+..T", false},
		{"behind a window", "G.=..T", true},
		{"behind low cover", "G...%T", true},
		{"to the side", `
			G...
			....
			.T..`, false},
		{"through a gap", `
			G..#
			....
			..T.`, true},
		{"behind two walls that touch at a corner", `
			G.#.
			..#.
			##T.`, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := drawnScene(t, c.drawing)
			guard, thief := s.guard(s.marks['G'], sense.Sensor{Range: 10, HalfAngle: 50}), s.thief(s.marks['T'])
			s.run(1)
			expect(t, "seen", s.IsActive(guard, thief), c.seen)
		})
	}
}

func TestSightWritesOnGainAndLossAndNotOnMovement(t *testing.T) {
	s := openScene(t)
	guard, thief := s.guard(geom.V(0, 0), eyes()), s.thief(geom.V(5, 0))
	s.run(1)
	expectList(t, "first event", s.Events(), sense.Event{
		Sense: s.Sight, Agent: guard, Trace: trace(thief, 1, geom.V(5, 0)), Kind: sense.Noticed, Attitude: sense.Hostile,
	})
	s.move(thief, geom.V(6, 1))
	s.run(2)
	expectList(t, "percepts", s.Sight.Percepts().Peek(guard), sense.Percept{Thing: thief, Attitude: sense.Hostile, Active: true})
	expectList(t, "traces in sight", s.Sight.Traces().Peek(guard), trace(thief, 1, geom.V(5, 0)))

	s.move(thief, geom.V(-300, 0))
	s.run(1)
	expectList(t, "traces after the loss", s.Sight.Traces().Peek(guard), trace(thief, 3, geom.V(6, 1)))
	expect(t, "active", s.IsActive(guard, thief), false)

	s.move(thief, geom.V(2, 0))
	s.run(1)
	s.expectEvents("sight noticed", "sight lost", "sight noticed")
}

func TestNothingPerceivesItself(t *testing.T) {
	s := openScene(t)
	guard := s.guard(geom.V(0, 0), eyes())
	s.Show(guard, sense.Target{Radius: 1})
	s.MakeNoise(sense.Noise{Source: guard})
	s.Touched(guard, guard)
	s.Shared.Tell([]fact.ID{guard}, trace(guard, 0, geom.Vec{}))
	s.run(1)
	s.expectEvents()
}

func TestOnlyShownThingsAreSeen(t *testing.T) {
	s := openScene(t)
	guard, lamp := s.guard(geom.V(0, 0), eyes()), s.thing(geom.V(3, 0), 0)
	s.run(1)
	s.expectEvents()
	s.Show(lamp, sense.Target{})
	s.run(1)
	expectList(t, "watchers", s.Sight.Watchers(lamp, nil), guard)
	s.Hide(lamp)
	s.run(1)
	expectList(t, "watchers", s.Sight.Watchers(lamp, nil))
	s.expectEvents("sight noticed", "sight lost")
}

func TestTheLoseRangeHoldsOnlyWhatWasSeen(t *testing.T) {
	s := openScene(t)
	guard, thief := s.guard(geom.V(0, 0), sense.Sensor{Range: 5, LoseRange: 8, HalfAngle: 45}), s.thief(geom.Vec{})
	for _, step := range []struct {
		x    float32
		seen bool
	}{{7, false}, {4, true}, {7, true}, {9, false}, {7, false}} {
		s.move(thief, geom.V(step.x, 0))
		s.run(1)
		expect(t, "seen", s.IsActive(guard, thief), step.seen)
	}
}

func TestAShorterLoseRangeIsIgnored(t *testing.T) {
	s := openScene(t)
	s.guard(geom.V(0, 0), sense.Sensor{Range: 5, LoseRange: 2, HalfAngle: 45})
	s.thief(geom.V(4, 0))
	s.run(5)
	s.expectEvents("sight noticed")
}

func TestOneClearSamplePointRevealsATarget(t *testing.T) {
	s := drawnScene(t, `
		G..#T
		.....`)
	guard, thief := s.guard(s.marks['G'], eyes()), s.thief(s.marks['T'])
	s.Show(thief, sense.Target{Samples: []geom.Vec{{}, {Y: 1.2}}})
	s.run(1)
	expect(t, "seen by the point on its right", s.IsActive(guard, thief), true)
	s.turn(thief, geom.V(0, -1))
	s.run(1)
	expect(t, "seen once turned", s.IsActive(guard, thief), false)
}

type occluderFunc func(from, to geom.Vec) bool

func (f occluderFunc) Clear(from, to geom.Vec) bool { return f(from, to) }

func TestAnyOccluderBlocksAndOnlyCandidatesCostRays(t *testing.T) {
	s := drawnScene(t, "B.G..T...S")
	s.AddOccluder(occluderFunc(func(_, to geom.Vec) bool { return to != s.marks['S'] }))
	guard, thief := s.guard(s.marks['G'], eyes()), s.thief(s.marks['T'])
	s.thief(s.marks['B'])
	s.thief(s.marks['S'])
	s.run(1)
	expectList(t, "known", s.Known(guard, sense.Filter{}, nil), trace(thief, 1, s.marks['T']))
	expect(t, "stats", s.Stats(), sense.Stats{Looks: 1, Rays: 2})
}

func TestAClassifierHidesACroucherFromOneSensorButNotAnother(t *testing.T) {
	s := drawnScene(t, "G...%T...H")
	s.Sight.AddClassifier(func(c *sense.Candidate) { c.Vetoed = s.world.Covered(c.Eye.Place, c.Place) })
	s.guard(s.marks['G'], eyes())
	behind, thief := s.guard(s.marks['H'], eyes()), s.thief(s.marks['T'])
	s.turn(behind, west)
	s.run(1)
	expectList(t, "watchers", s.Sight.Watchers(thief, nil), behind)
}

func TestTeamsGiveAttitudesAndTheLastClassifierWins(t *testing.T) {
	s := openScene(t)
	guard, other := s.guard(geom.V(0, 0), eyes()), s.thief(geom.V(2, 0))
	attitude := func() sense.Attitude {
		s.run(1)
		return s.Sight.Percepts().Peek(guard)[0].Attitude
	}
	expect(t, "another team", attitude(), sense.Hostile)
	s.SetTeam(other, guards)
	expect(t, "the same team", attitude(), sense.Friendly)
	s.SetTeam(other, 0)
	expect(t, "no team", attitude(), sense.Neutral)
	s.Sight.AddClassifier(func(c *sense.Candidate) { c.Attitude = sense.Hostile })
	s.Sight.AddClassifier(func(c *sense.Candidate) { c.Attitude = sense.Friendly })
	expect(t, "classified", attitude(), sense.Friendly)
	s.expectEvents("sight noticed", "sight rejudged", "sight rejudged", "sight rejudged")
}

func TestARemovedThingIsLostAndItsSuccessorIsAStranger(t *testing.T) {
	s := openScene(t)
	guard, thief := s.guard(geom.V(0, 0), eyes()), s.thief(geom.V(5, 0))
	s.run(1)
	s.facts.Remove(thief)
	successor := s.thing(geom.V(7, 0), 0)
	expect(t, "shown", s.IsShown(successor), false)
	expectList(t, "watchers", s.Sight.Watchers(successor, nil))
	expectList(t, "known", s.Known(guard, sense.Filter{}, nil), trace(thief, 1, geom.V(5, 0)))
	s.run(1)
	s.expectEvents("sight noticed", "sight lost")
}

func TestAClassifierSeesOnlyWhatIsGatheredAndUnblockedBeforeItIsKnown(t *testing.T) {
	s := drawnScene(t, `
		....#.w
		b.g.#..
		....v..`)
	guard := s.guard(s.marks['g'], eyes())
	s.thief(s.marks['b'])
	s.thief(s.marks['w'])
	visible := s.thief(s.marks['v'].Add(geom.V(-0.6, -0.2)))
	var judged []fact.ID
	s.Sight.AddClassifier(func(c *sense.Candidate) {
		judged = append(judged, c.Thing)
		expect(t, "it is known already", knows(s.Sight, guard, c.Thing), false)
	})
	s.run(1)
	expectList(t, "candidates", judged, visible)
	expect(t, "it is known afterwards", knows(s.Sight, guard, visible), true)
}
