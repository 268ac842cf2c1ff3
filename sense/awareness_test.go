package sense_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

// reaches runs until an agent is in a band, and returns how long that took.
func (s *scene) reaches(agent fact.ID, band sense.Band) fact.Tick {
	for ticks := range 60 * fact.Second {
		if s.Bands().Peek(agent) == band {
			return ticks
		}
		s.run(1)
	}
	return fact.Never
}

func TestTheMeterFillsFasterNearAndDeadAhead(t *testing.T) {
	alertAfter := func(degrees, distance float32) fact.Tick {
		s := openScene(t)
		s.thief(geom.Heading(degrees).Scale(distance))
		return s.reaches(s.guard(geom.Vec{}, eyes()), sense.Alert)
	}
	near, far, aside := alertAfter(0, 2), alertAfter(0, 8), alertAfter(40, 8)
	if near >= far || far >= aside || aside == fact.Never {
		t.Errorf("alert after %d ticks near, %d far and %d far to the side", near, far, aside)
	}
}

func TestBandsRiseAndFallAtDifferentLevels(t *testing.T) {
	const sixtyFourthATick = 60.0 / 64
	s := openScene(t)
	asked := 0
	s.SetMeter(sense.Meter{
		Rate:       func(*sense.Candidate) float32 { asked++; return sixtyFourthATick },
		Drain:      sixtyFourthATick,
		Suspicious: sense.Threshold{Enter: 0.5, Leave: 0.25},
		Alert:      sense.Threshold{Enter: 1, Leave: 0.75},
	})
	guard, thief := s.guard(geom.Vec{}, sense.NewSensor(9)), s.thief(geom.V(1, 0))
	s.run(11)
	expect(t, "to suspicious", s.reaches(guard, sense.Suspicious), 32)
	expectList(t, "changes", s.BandChanges(), sense.BandChange{Agent: guard, From: sense.Calm, To: sense.Suspicious})
	expect(t, "level", s.Awareness(guard), 0.5)
	expect(t, "to alert", s.reaches(guard, sense.Alert), 32)
	expect(t, "rates asked for", asked, 6)

	s.Hide(thief)
	s.run(8)
	expect(t, "back to suspicious", s.reaches(guard, sense.Suspicious), 16)
	expect(t, "back to calm", s.reaches(guard, sense.Calm), 32)
	s.run(30)
	expect(t, "level", s.Awareness(guard), 0)
}

func TestOnlyTheMostTellingHostileFillsTheMeter(t *testing.T) {
	s := openScene(t)
	meter := sense.DefaultMeter()
	meter.Rate = func(c *sense.Candidate) float32 { return c.Place.X }
	s.SetMeter(meter)
	guard := s.guard(geom.Vec{}, eyes())
	s.thief(geom.V(7.5, 0))
	s.thief(geom.V(3, 0))
	s.SetTeam(s.thief(geom.V(9, 0)), guards)
	s.run(1)
	expect(t, "level", s.Awareness(guard), 0.125)
}

func TestRaisingActsAtOnceAndNeverLowers(t *testing.T) {
	s := openScene(t)
	guard, other := s.guard(geom.Vec{}), s.guard(geom.Vec{})
	s.Raise(other, 0.05)
	s.Raise(guard, 7)
	s.Raise(guard, 0.4)
	expect(t, "level", s.Awareness(guard), 1)
	expect(t, "band", s.Bands().Peek(guard), sense.Alert)
	s.run(1)
	expectList(t, "changes", s.BandChanges(), sense.BandChange{Agent: guard, From: sense.Calm, To: sense.Alert})
	s.run(fact.Second)
	expect(t, "the other, drained", s.Awareness(other), 0)
	expect(t, "a second's drain", geom.Abs(s.Awareness(guard)-0.875) < 0.01, true)
}
