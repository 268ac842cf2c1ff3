package sense_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/sense"
)

func TestADefaultSensorSeesHalfACircleFiveTimesASecond(t *testing.T) {
	s := openScene(t)
	guard := s.guard(geom.V(0, 0), sense.NewSensor(6))
	beside, behind := s.thief(geom.V(0.01, 5)), s.thief(geom.V(-0.01, 5))
	s.run(fact.Second)
	expect(t, "beside", s.IsActive(guard, beside), true)
	expect(t, "behind", s.IsActive(guard, behind), false)
	expect(t, "looks", s.Stats().Looks, 5)
	view := s.Views(guard, nil)[0]
	expect(t, "lose cone", view.LoseCone, view.Cone)
}

func TestLooksAreSpreadOverTheIntervalAndStandBetween(t *testing.T) {
	s := openScene(t)
	thief := s.thief(geom.V(3, 0))
	for range 36 {
		s.guard(geom.V(0, 0), sense.NewSensor(6))
	}
	for tick := 1; tick <= 12; tick++ {
		s.run(1)
		expect(t, "watchers", len(s.Sight.Watchers(thief, nil)), 3*tick)
	}
	s.Hide(thief)
	s.run(4)
	expect(t, "watchers yet to look again", len(s.Sight.Watchers(thief, nil)), 24)
}

func TestTheEyeFacesAsTheSensorOrElseItsMountOrElseItsAgent(t *testing.T) {
	s := openScene(t)
	guard, mount := s.guard(geom.V(1, 1)), s.thing(geom.V(5, 5), 0)
	south := geom.V(0, 1)
	s.turn(mount, west)
	eye := func(sensor sense.Sensor) pose.Pose {
		view, _ := s.View(s.Sight.AddSensor(guard, sensor))
		return view.Eye
	}
	expect(t, "plain", eye(sense.Sensor{}), pose.Pose{Place: geom.V(1, 1), Facing: east})
	expect(t, "own facing and offset", eye(sense.Sensor{Facing: geom.V(0, 3), Offset: geom.V(2, 1)}), pose.Pose{Place: geom.V(0, 3), Facing: south})
	expect(t, "fixed", eye(sense.Sensor{Fixed: true, Place: geom.V(9, 9)}), pose.Pose{Place: geom.V(9, 9), Facing: east})
	expect(t, "mounted", eye(sense.Sensor{Mount: mount}), pose.Pose{Place: geom.V(5, 5), Facing: west})
	s.turn(mount, geom.Vec{})
	expect(t, "on a mount with no facing", eye(sense.Sensor{Mount: mount}), pose.Pose{Place: geom.V(5, 5), Facing: east})
}

func TestAFixedSensorStaysBehindItsAgent(t *testing.T) {
	s := openScene(t)
	guard := s.guard(geom.V(0, 0), sense.Sensor{Range: 5, HalfAngle: 45, Fixed: true, Place: geom.V(100, 0)})
	thief := s.thief(geom.V(103, 0))
	s.move(guard, geom.V(-50, 0))
	s.run(1)
	expect(t, "seen", s.IsActive(guard, thief), true)
}

func TestACameraFeedsItsOperatorUntilItIsRemoved(t *testing.T) {
	s := drawnScene(t, "G.#C...T")
	operator, camera, thief := s.guard(s.marks['G'], eyes()), s.thing(s.marks['C'], 0), s.thief(s.marks['T'])
	s.Show(camera, sense.Target{})
	lens := s.Sight.AddSensor(operator, sense.Sensor{Range: 6, HalfAngle: 20, Mount: camera})
	s.run(1)
	expectList(t, "known", s.Known(operator, sense.Filter{Active: true}, nil), trace(thief, 1, s.marks['T']))
	s.facts.Remove(camera)
	s.run(1)
	s.expectEvents("sight noticed", "sight lost")
	_, exists := s.View(lens)
	expect(t, "the sensor exists", exists, false)
	expect(t, "a sensor on a removed mount", s.Sight.AddSensor(operator, sense.Sensor{Mount: camera}), sense.SensorID{})
	expect(t, "sensors left", len(s.Views(operator, nil)), 1)
}

func TestAThingIsLostOnlyWhenNoSensorHasIt(t *testing.T) {
	s := openScene(t)
	guard, thief := s.guard(geom.V(0, 0)), s.thief(geom.V(5, 0))
	first, second := s.Sight.AddSensor(guard, eyes()), s.Sight.AddSensor(guard, eyes())
	s.run(1)
	s.RemoveSensor(first)
	s.run(1)
	s.expectEvents("sight noticed")
	s.SetSensor(second, sense.Sensor{Off: true})
	expect(t, "active", s.IsActive(guard, thief), false)
	s.run(1)
	s.expectEvents("sight lost")
}

func TestALossRecordsTheLatestSightingOfAnySensor(t *testing.T) {
	s := openScene(t)
	slow := sense.Sensor{Range: 10, HalfAngle: 45, Every: 20}
	guard, thief := s.guard(geom.V(0, 0), slow, eyes()), s.thief(geom.V(5, 0))
	s.run(20)
	s.move(thief, geom.V(7, 0))
	s.run(5)
	s.Hide(thief)
	s.run(14)
	expect(t, "held by the slow sensor", s.IsActive(guard, thief), true)
	s.run(1)
	expectList(t, "traces", s.Sight.Traces().Peek(guard), trace(thief, 25, geom.V(7, 0)))
}

func TestARemovedAgentLeavesNothingToItsSuccessor(t *testing.T) {
	s := openScene(t)
	guard, thief := s.guard(geom.V(0, 0)), s.thief(geom.V(1, 0))
	old := s.Sight.AddSensor(guard, eyes())
	s.MakeNoise(sense.Noise{Source: thief})
	s.run(10)
	s.log = nil
	s.facts.Remove(guard)

	successor := s.thing(geom.V(0, 0), 0)
	s.Sight.AddSensor(successor, sense.Sensor{})
	s.RemoveSensor(old)
	s.run(20 * fact.Second)
	s.expectEvents()
	expectList(t, "watchers", s.Sight.Watchers(thief, nil))
	expect(t, "sensors", len(s.Views(successor, nil)), 1)
	expect(t, "hears", s.Hearing.Has(successor), false)
	expect(t, "awareness", s.Awareness(successor), 0)
}

func TestADisabledAgentLosesSightAndTakesNothingIn(t *testing.T) {
	s := openScene(t)
	guard, thief := s.guard(geom.V(0, 0), eyes()), s.thief(geom.V(9, 0))
	s.run(1)
	s.SetEnabled(guard, false)
	s.MakeNoise(sense.Noise{Source: thief})
	s.Touched(guard, thief)
	s.Shared.Tell([]fact.ID{guard}, trace(thief, 1, geom.Vec{}))
	s.Raise(guard, 1)
	s.run(30)
	s.expectEvents("sight noticed", "sight lost")
	expect(t, "looks", s.Stats().Looks, 1)
	expect(t, "awareness", s.Awareness(guard), 0)
	s.SetEnabled(guard, true)
	s.run(1)
	s.expectEvents("sight noticed")
}

func TestASenseWithNoGatherStepRefusesSensors(t *testing.T) {
	s := openScene(t)
	defer func() { expect(t, "panicked", recover() != nil, true) }()
	s.Hearing.AddSensor(s.guard(geom.Vec{}), eyes())
}

func TestASustainedCustomSenseInheritsMemoryEventsAndSharing(t *testing.T) {
	s := openScene(t)
	dog, handler, thief := s.guard(geom.V(0, 0)), s.guard(geom.V(1, 0)), s.thing(geom.V(50, 0), thieves)
	mark := geom.V(1, 1)
	scent := s.NewSense(sense.Custom{Name: "scent", Memory: 30, Sustained: true, Gather: func(l *sense.Look) {
		l.Add(l.Agent, l.Eye.Place)
		if l.Cone.Contains(l.Eye, mark) {
			l.Add(thief, mark)
			l.Add(thief, geom.Vec{})
		}
	}})
	scent.AddSensor(dog, sense.Sensor{Range: 3, HalfAngle: 180})
	s.run(1)
	mark = geom.V(2, 0)
	s.Share(sense.Share{Teller: dog, Range: 5})
	s.run(1)
	expectList(t, "told of the mark, not the thief's place", s.Shared.Traces().Peek(handler), trace(thief, 2, mark))
	mark = geom.V(9, 0)
	s.run(30)
	s.expectEvents("scent noticed", "shared noticed", "scent lost", "scent forgotten")
	expect(t, "awareness", s.Awareness(dog), 0)
}

func TestAMomentaryCustomSenseIsOccludedAndClassified(t *testing.T) {
	s := drawnScene(t, "W#G.O.V")
	guard := s.guard(s.marks['G'])
	walled, open, vetoed := s.thing(s.marks['W'], 0), s.thing(s.marks['O'], 0), s.thing(s.marks['V'], 0)
	radar := s.NewSense(sense.Custom{Name: "radar", Memory: fact.Second, Occluded: true, Gather: func(l *sense.Look) {
		for _, thing := range []fact.ID{walled, open, vetoed} {
			l.Add(thing, s.poses.Of(thing).Place)
		}
	}})
	radar.AddClassifier(func(c *sense.Candidate) { c.Vetoed = c.Distance() > 3 })
	radar.AddSensor(guard, sense.Sensor{})
	s.run(2)
	expectList(t, "percepts", radar.Percepts().Peek(guard), sense.Percept{Thing: open, Attitude: sense.Neutral})
	s.expectEvents("radar noticed", "radar refreshed")
}
