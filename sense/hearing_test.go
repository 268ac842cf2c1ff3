package sense_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

func TestANoiseIsHeardWithinRangeTimesLoudnessAlongItsWay(t *testing.T) {
	const detour = `
		N#G
		.#.
		.#.
		.#.
		.#.
		.#.
		...`
	for _, c := range []struct {
		name, drawing string
		loudness      float32
		heard         bool
	}{
		{"in range", "N........G", 0, true},
		{"out of range", "N..........G", 0, false},
		{"loud", "N..........G", 2, true},
		{"quiet", "N........G", 0.5, false},
		{"negative", "NG", -1, false},
		{"through a wall", "N#G", 5, false},
		{"the long way round", detour, 1, false},
		{"loud, the long way round", detour, 2, true},
		{"far behind a closed door", "N...+....G", 1, false},
		{"loud behind a closed door", "N...+....G", 3, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := drawnScene(t, c.drawing)
			guard := s.guard(s.marks['G'])
			s.MakeNoise(sense.Noise{Place: s.marks['N'], Loudness: c.loudness})
			s.run(1)
			expect(t, "heard", knows(s.Hearing, guard, fact.ID{}), c.heard)
		})
	}
}

func TestARepeatNoiseChangesOnlyItsTraceAndIsNeverActive(t *testing.T) {
	s := openScene(t)
	guard, thief := s.guard(geom.V(0, 0)), s.thing(geom.V(9, 9), thieves)
	for x := range 3 {
		s.MakeNoise(sense.Noise{Source: thief, Place: geom.V(float32(x), 0)})
		s.run(1)
		expectList(t, "percepts", s.Hearing.Percepts().Peek(guard), sense.Percept{Thing: thief, Attitude: sense.Hostile})
		expectList(t, "traces", s.Hearing.Traces().Peek(guard), trace(thief, s.now, geom.V(float32(x), 0)))
	}
	s.run(10 * fact.Second)
	s.expectEvents("hearing noticed", "hearing refreshed", "hearing refreshed", "hearing forgotten")
}

// listedCrowd gives the same answer to every question, and notes the radius.
type listedCrowd struct {
	ids    []fact.ID
	radius float32
}

func (c *listedCrowd) Near(_ geom.Vec, radius float32, dst []fact.ID) []fact.ID {
	c.radius = radius
	return append(dst, c.ids...)
}

func TestHearersComeFromTheCrowdInAgentOrderEachWithItsOwnRange(t *testing.T) {
	crowd := &listedCrowd{}
	s := sceneWith(t, sense.Config{Crowd: crowd})
	place := geom.V(6, 0)
	first, dull, deaf, keen := s.guard(place), s.guard(place), s.guard(geom.Vec{}), s.guard(geom.V(9, 0))
	outsider := s.guard(place) // The crowd leaves this one out.
	s.SetHearing(first, 12)
	s.SetHearing(outsider, 12)
	s.SetHearing(dull, 8)
	s.SetHearing(deaf, 0)
	s.SetHearing(keen, 20)
	crowd.ids = []fact.ID{keen, deaf, dull, s.thing(place, 0), first}
	s.MakeNoise(sense.Noise{Loudness: 0.5})
	s.run(1)
	var hearers []fact.ID
	for _, e := range s.Events() {
		hearers = append(hearers, e.Agent)
	}
	expectList(t, "hearers", hearers, first, keen, outsider)
	expect(t, "radius asked for", crowd.radius, 10)
}

func TestAnAgentHearsOnceBeforeAndAfterItJoinsTheCrowd(t *testing.T) {
	crowd := &listedCrowd{}
	s := sceneWith(t, sense.Config{Crowd: crowd})
	guard := s.guard(geom.V(1, 0))
	hear := func(when string) {
		s.MakeNoise(sense.Noise{})
		s.run(1)
		expect(t, "events "+when, len(s.Events()), 1)
	}
	hear("outside the crowd")
	outside := s.Snapshot()
	crowd.ids = []fact.ID{guard}
	hear("in the crowd")
	crowd.ids = nil
	s.Restore(outside)
	hear("outside again, after a restore")
}

func TestANoiseWithNobodyNearIsNotSpread(t *testing.T) {
	s := drawnScene(t, "N..........G")
	s.guard(s.marks['G'])
	s.MakeNoise(sense.Noise{Place: s.marks['N']})
	s.MakeNoise(sense.Noise{Place: s.marks['N'], Loudness: 2})
	s.run(1)
	expect(t, "floods", s.Stats().Floods, 1)
}

func TestATouchIsPlacedAtTheToucherOrElseAtTheAgent(t *testing.T) {
	s := openScene(t)
	guard, thief, dart := s.guard(geom.V(1, 1)), s.thing(geom.V(2, 1), thieves), s.thing(geom.V(0, 1), 0)
	s.Touched(guard, thief)
	s.Touched(guard, dart)
	s.Touched(thief, guard)
	s.facts.Remove(dart)
	s.run(1)
	expectList(t, "traces", s.Touch.Traces().Peek(guard), trace(thief, 1, geom.V(2, 1)), trace(dart, 1, geom.V(1, 1)))
	expect(t, "felt without the sense", knows(s.Touch, thief, guard), false)
}

func TestACollisionIsFeltOnlyOnChosenLayers(t *testing.T) {
	const staff, visitors sense.Layers = 1, 2
	s := openScene(t)
	guard, colleague, visitor := s.guard(geom.Vec{}), s.guard(geom.Vec{}), s.guard(geom.Vec{})
	s.SetLayers(guard, staff, visitors)
	s.SetLayers(colleague, staff, visitors)
	s.SetLayers(visitor, visitors, 0)
	s.Collide(guard, colleague)
	s.Collide(visitor, guard)
	s.run(1)
	s.expectEvents("touch noticed")
	expect(t, "felt", knows(s.Touch, guard, visitor), true)
}
