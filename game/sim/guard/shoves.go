package guard

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

const (
	// flooredFor is how long one who was shoved over takes to get up.
	flooredFor = 4 * fact.Second
	// It is thrown back some tiles, and takes with it those who stand that near behind it.
	thrownBack, takesAlong = 1.2, 1.7
)

// Shoves knocks guards off their feet for a moment. Their trees start afresh as they get up.
type Shoves struct {
	garrison *Garrison
	sys      *core.Systems
	timed    *timedTasks
	floored  []fall
	nearby   []fact.ID
}

type fall struct {
	id fact.ID
	// from is where and when the shove came from.
	from sense.Trace
}

func newShoves(g *Garrison) *Shoves {
	s := &Shoves{garrison: g, sys: g.sys, timed: &g.Vocabulary.timed}
	core.KeepSlice(g.sys, &s.floored)
	return s
}

// CanShove reports whether a guard is on its feet, and no friend of the one who would shove it.
func (s *Shoves) CanShove(id fact.ID, by core.Target) bool {
	return s.garrison.Type(id).Walks && !s.garrison.Knockouts.IsDown(id) && s.sys.Senses.Team(id) != s.sys.Senses.Team(by.Body())
}

// Shove floors a guard, and those close behind it. They all know who did it.
func (s *Shoves) Shove(id fact.ID, by core.Target) {
	from, there := s.sys.Place(by.Body()), s.sys.Place(id)
	way := there.Sub(from).Unit()
	s.nearby = slices.DeleteFunc(s.sys.Nav.Near(there, takesAlong, s.nearby[:0]), func(other fact.ID) bool {
		place := s.sys.Place(other)
		return !s.CanShove(other, by) || place.Sub(there).Dot(way) < 0 || !s.sys.InReach(there, place)
	})
	for _, other := range s.nearby {
		s.floor(other, way)
		s.floored = append(s.floored, fall{other, sense.Trace{Thing: by.Body(), Time: s.sys.Now, Place: from}})
		s.garrison.Sightings.recognise(other, by, from)
	}
}

func (s *Shoves) floor(id fact.ID, way geom.Vec) {
	sys := s.sys
	sys.Trees.Detach(id)
	sys.Senses.SetEnabled(id, false)
	sys.Senses.ForgetAll(id)
	s.garrison.facts.distance.Remove(id)
	sys.Nav.Stop(id)
	sys.Nav.SetColliding(id, false)
	sys.Nav.Place(id, sys.World.Slide(sys.Place(id), way.Scale(thrownBack), core.GuardRadius))
	*s.timed.shown.Ensure(id.Index()) = shownTask{view.Floored, sys.Now, flooredFor}
}

func (s *Shoves) isFloored(id fact.ID) bool { return s.timed.isDoing(id, view.Floored) }

// update puts those whose time is up back on their feet.
func (s *Shoves) update() {
	s.floored = slices.DeleteFunc(s.floored, func(f fall) bool {
		if s.sys.Now < f.from.Time+flooredFor {
			return false
		}
		if !s.sys.Facts.Alive(f.id) {
			return true
		}
		if s.isFloored(f.id) {
			s.timed.shown.Zero(f.id.Index())
		}
		if !s.garrison.IsDown(f.id) {
			s.sys.Senses.SetEnabled(f.id, true)
			s.sys.Nav.SetColliding(f.id, true)
			s.garrison.attach(f.id)
			s.garrison.Hunts.witness(f.id, f.from)
		}
		return true
	})
}
