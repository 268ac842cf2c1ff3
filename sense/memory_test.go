package sense_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

// forgetsAt runs until the agent forgets the thing, or for a minute.
func (s *scene) forgetsAt(by *sense.Sense, agent, thing fact.ID) fact.Tick {
	for range 60 * fact.Second {
		if s.run(1); !knows(by, agent, thing) {
			return s.now
		}
	}
	return fact.Never
}

func TestEachSenseForgetsItsSpanAfterTheTrace(t *testing.T) {
	for i, seconds := range []fact.Tick{10, 5, 5, 10} {
		s := openScene(t)
		by, guard, thief := s.Senses()[i], s.guard(geom.Vec{}, eyes()), s.thing(geom.Vec{}, thieves)
		s.run(50)
		by.Tell([]fact.ID{guard}, trace(thief, 7, geom.Vec{}))
		expect(t, by.Name(), s.forgetsAt(by, guard, thief), 7+seconds*fact.Second)
		expect(t, "traces left", len(by.Traces().Peek(guard)), 0)
	}
}

func TestEachThingIsForgottenInItsOwnTime(t *testing.T) {
	s := openScene(t)
	guard, early, late := s.guard(geom.Vec{}), s.thing(geom.Vec{}, 0), s.thing(geom.Vec{}, 0)
	s.run(100)
	s.Hearing.Tell([]fact.ID{guard}, trace(late, 50, geom.Vec{}))
	s.Hearing.Tell([]fact.ID{guard}, trace(early, 10, geom.Vec{}))
	s.Hearing.Tell([]fact.ID{guard}, trace(late, 90, geom.Vec{}))
	expect(t, "the early one", s.forgetsAt(s.Hearing, guard, early), 310)
	expect(t, "the refreshed one", s.forgetsAt(s.Hearing, guard, late), 390)
}

func TestAnAgentsMemoryCanBeChangedWhileItRemembers(t *testing.T) {
	for span, want := range map[fact.Tick]fact.Tick{-1: 11, 30: 31, 3000: 3001, fact.Never: fact.Never, fact.Never - 1: fact.Never} {
		s := openScene(t)
		guard := s.guard(geom.Vec{})
		s.MakeNoise(sense.Noise{})
		s.run(10)
		s.Hearing.SetMemory(guard, span)
		expect(t, "forgotten at", s.forgetsAt(s.Hearing, guard, fact.ID{}), want)
	}
}

func TestActiveThingsNeverExpire(t *testing.T) {
	s := openScene(t)
	guard, thief := s.guard(geom.Vec{}, eyes()), s.thief(geom.V(1, 0))
	s.Sight.Tell([]fact.ID{guard}, trace(thief, 0, geom.Vec{}))
	expect(t, "in sight", s.forgetsAt(s.Sight, guard, thief), fact.Never)
	s.Hide(thief)
	lastSeen := s.now
	expect(t, "out of sight", s.forgetsAt(s.Sight, guard, thief), lastSeen+10*fact.Second)
}

func TestForgettingAThingInSightLosesItUntilTheNextLook(t *testing.T) {
	s := openScene(t)
	guard, thief := s.guard(geom.Vec{}, eyes()), s.thief(geom.V(1, 0))
	s.Touched(guard, thief)
	s.run(1)
	s.log = nil
	s.Forget(guard, thief)
	expectList(t, "known", s.Known(guard, sense.Filter{}, nil))
	expectList(t, "watchers", s.Sight.Watchers(thief, nil))
	s.run(1)
	s.expectEvents("sight lost", "sight forgotten", "touch forgotten", "sight noticed")
}

func TestForgettingEverythingCalmsAnAgent(t *testing.T) {
	s := openScene(t)
	guard := s.guard(geom.Vec{}, eyes())
	s.thief(geom.V(1, 0))
	s.MakeNoise(sense.Noise{})
	s.run(fact.Second)
	expect(t, "before", len(s.facts.Describe(guard)), 5)
	s.ForgetAll(guard)
	expectList(t, "facts", s.facts.Describe(guard))
}
