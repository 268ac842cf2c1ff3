package guard

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

const (
	// A guard takes aim within gunRange and strikes within armsReach. Once it
	// has, the target must get further by slack to be out of it.
	gunRange, armsReach, slack = 6, 1.1, 1.3
	// apart is how long a target must be out of sight for the next sighting to count as another.
	apart = 3 * fact.Second
)

// Sightings follows the guards who are sure of a target and have it in sight.
type Sightings struct {
	sys      *core.Systems
	facts    *facts
	hunts    *Hunts
	line     lineOfFire
	targets  column.Column[sighting]
	watchers []fact.ID
}

// sighting is the record of guards being sure of one target.
type sighting struct {
	times int
	last  fact.Tick
	ghost view.Ghost
}

func newSightings(v *Vocabulary, f *facts, hunts *Hunts) *Sightings {
	s := &Sightings{sys: v.Sys, facts: f, hunts: hunts, line: lineOfFire{sys: v.Sys, roster: v.Roster}}
	core.KeepColumn(v.Sys, &s.targets)
	return s
}

// Times counts the separate times that a guard was sure of a target.
func (s *Sightings) Times(target fact.ID) int { return s.targets.At(target.Index()).times }

// Ghost returns where the guards last saw a target.
func (s *Sightings) Ghost(target fact.ID) view.Ghost {
	seen := s.targets.At(target.Index())
	unseenFor := s.sys.Now - seen.last
	seen.ghost.Shown = seen.times > 0 && len(s.hunts.hunters) > 0 && unseenFor > 1 && unseenFor < view.AlarmSpan
	return seen.ghost
}

func (s *Sightings) update() {
	for _, target := range s.sys.Targets.Thieves {
		s.follow(target.Body())
	}
	if s.sys.Targets.Guard != nil {
		for id := range s.hunts.roster.All() {
			s.follow(id)
		}
	}
}

func (s *Sightings) follow(target fact.ID) {
	senses := s.sys.Senses
	s.watchers = senses.Sight.Watchers(target, s.watchers[:0])
	for _, id := range s.watchers {
		if senses.Bands().Peek(id) != sense.Alert {
			continue
		}
		if chosen := targetInSight(s.sys, id); chosen != nil && chosen.Body() == target {
			seen, _ := senses.Sight.Recall(id, target)
			s.hunts.witness(id, seen)
			s.facts.heading.Set(id, s.sys.Poses.Of(target).Facing)
			s.facts.distance.Set(id, s.measure(id, seen.Place))
			s.recognise(id, chosen, seen.Place)
		}
	}
}

func (s *Sightings) measure(id fact.ID, target geom.Vec) distance {
	place, was := s.sys.Place(id), s.facts.distance.Peek(id)
	within := func(reach float32, band distance) bool {
		if was >= band {
			reach *= slack
		}
		return place.DistSq(target) <= reach*reach
	}
	switch {
	case !within(gunRange, screened) || !s.sys.World.Clear(place, target):
		return outOfRange
	case s.isScreened(id, target, was == screened):
		return screened
	case within(armsReach, inReach) && s.sys.InReach(place, target):
		return inReach
	}
	return inRange
}

// isScreened reports whether another guard is in the way. One who was screened looks
// only now and then, and wants room to spare, so that a crowd does not keep waking it.
func (s *Sightings) isScreened(id fact.ID, target geom.Vec, was bool) bool {
	const every, room = 8, 0.1
	if !was {
		return s.line.blocked(id, target, 0)
	}
	return (int(s.sys.Now)+id.Index())%every != 0 || s.line.blocked(id, target, room)
}

// recognise records that a guard is sure of a target, and so will know its uniform again.
func (s *Sightings) recognise(id fact.ID, target core.Target, place geom.Vec) {
	if uniform := target.Stance().Uniform; uniform != "" {
		s.facts.knownUniform.Set(id, uniform)
	}
	s.count(target.Body(), place)
}

func (s *Sightings) count(target fact.ID, place geom.Vec) {
	now, seen := s.sys.Now, s.targets.Ensure(target.Index())
	if seen.times == 0 || now > seen.last+apart {
		seen.times++
	}
	seen.last, seen.ghost = now, view.Ghost{Place: place, Facing: s.sys.Poses.Of(target).Facing}
	if s.sys.Senses.Team(target) == core.Intruders {
		s.sys.Alarm.Relay(sense.Trace{Thing: target, Time: now, Place: place})
	}
}

// lost leaves a guard who has lost sight of a target with a clue or a lead.
func (s *Sightings) lost(e sense.Event) {
	id, f := e.Agent, s.facts
	if s.sys.Targets.Of(e.Thing) == nil || targetInSight(s.sys, id) != nil {
		return
	}
	switch f.distance.Remove(id); {
	case f.hunting.Peek(id):
		// The last look that found the target stands, not the ticks since.
		f.lastKnownAt.Remove(id)
		s.hunts.witness(id, e.Trace)
		s.targets.Ensure(e.Thing.Index()).ghost.Place = e.Place
	case s.sys.Senses.Bands().Peek(id) >= sense.Suspicious:
		f.giveLead(id, glimpseLead, e.Place)
	}
}
