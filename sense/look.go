package sense

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

// Look is one look by one sensor, as a gather step sees it. It is valid only
// during that call.
type Look struct {
	Agent  fact.ID
	Sensor SensorID
	Eye    pose.Pose
	Cone   *Cone // the gather step is free to ignore it
	Now    fact.Tick

	found []sighting
}

// sighting is a thing that a sensor's latest look found.
type sighting struct {
	Trace
	attitude Attitude
	rate     float32 // what it adds to awareness in a second
}

// Add offers a thing that was found at a place. The agent itself, and a thing
// that this look has already taken, are ignored.
func (l *Look) Add(thing fact.ID, place geom.Vec) {
	s := l.Sensor.sense
	if thing == l.Agent || findSighting(l.found, thing) >= 0 {
		return
	}
	if !s.kind.Occluded || s.system.isClear(l.Eye.Place, place) {
		l.accept(thing, place)
	}
}

// accept classifies a thing that is not occluded.
func (l *Look) accept(thing fact.ID, place geom.Vec) {
	s := l.Sensor.sense
	trace := Trace{thing, l.Now, place}
	c := s.classify(l, trace)
	if c.Vetoed {
		return
	}
	seen := sighting{Trace: trace, attitude: c.Attitude}
	if s == s.system.Sight && c.Attitude == Hostile {
		seen.rate = geom.Positive(s.system.awareness.Rate(c))
	}
	l.found = append(l.found, seen)
}

// look takes one sensor through gathering, occlusion, classifying and committing.
func (s *Sense) look(index int) {
	p, row := s.system, &s.sensors.Rows()[index]
	l := &p.scratch.look
	*l = Look{row.agent, s.handle(index), row.eye(p.poses), row.cone, p.now, l.found[:0]}
	s.kind.Gather(l)
	if s.kind.Sustained {
		s.replaceSightings(index, l.found)
		return
	}
	for _, seen := range l.found {
		s.rememberMomentary(row.agent, seen.Trace, seen.attitude)
	}
}

// replaceSightings commits a sustained look.
func (s *Sense) replaceSightings(index int, found []sighting) {
	if len(found) == 0 && s.sightings.Len(index) == 0 {
		return
	}
	p, agent := s.system, s.sensors.Rows()[index].agent
	defer s.wakeAspects(agent, s.presence(agent))
	p.scratch.before = append(p.scratch.before[:0], s.sightings.At(index)...)
	s.sightings.Set(index, found)
	alone := s.hasOneSensor(agent)
	for _, old := range slices.Backward(p.scratch.before) {
		if findSighting(found, old.Thing) < 0 && (alone || !s.keptByOtherSensor(agent, old.Trace)) {
			s.lose(agent, old.Trace)
		}
	}
	for _, seen := range found {
		// Another sensor may have judged a thing differently since.
		if at := findSighting(p.scratch.before, seen.Thing); at < 0 || !alone || p.scratch.before[at].attitude != seen.attitude {
			s.rememberActive(agent, seen)
		}
	}
	s.updateRate(agent)
}

func (s *Sense) hasOneSensor(agent fact.ID) bool {
	count := 0
	for range s.sensorsOf(agent) {
		count++
	}
	return count == 1
}

// keptByOtherSensor reports whether some sensor of the agent still has a thing. That
// sensor inherits the trace if it is newer than its own, so that the loss, when
// it comes, records the last place where the thing was seen by any of them.
func (s *Sense) keptByOtherSensor(agent fact.ID, old Trace) bool {
	for index := range s.sensorsOf(agent) {
		if at := findSighting(s.sightings.At(index), old.Thing); at >= 0 {
			if seen := &s.sightings.Edit(index)[at]; old.Time > seen.Time {
				seen.Trace = old
			}
			return true
		}
	}
	return false
}

// findSighting returns a thing's position among sightings, or -1.
func findSighting(all []sighting, thing fact.ID) int {
	for at := range all {
		if all[at].Thing == thing {
			return at
		}
	}
	return -1
}
