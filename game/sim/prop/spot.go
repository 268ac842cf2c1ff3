package prop

import (
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/slot"
	"tiptoe/game/sim/core"
	"tiptoe/levels"
)

func init() {
	builtIn[levels.Spot] = &Kind{Place: func(s *Set, p *Prop) {
		p.Slot = s.Sys.Slots.Add(fact.ID{}, s.SpotOffer(p.Name), pose.Pose{Place: p.Center(), Facing: geom.Heading(p.Facing)})
		s.Sys.Roles.Set(p.Slot, core.Role(levels.Spot))
	}}
}

// SpotOffer returns what the spots of a name offer, in any letter case.
func (s *Set) SpotOffer(name string) *slot.Offer {
	return s.Sys.Roles.Offer(core.Role(strings.ToLower(name)))
}

// Destination returns the nearest spot that has a prop's name or, without one, the prop's own place.
func (s *Set) Destination(p *Prop) geom.Vec {
	nearest, found := p.Center(), false
	for _, number := range s.index.spots[strings.ToLower(p.Name)] {
		if spot := &s.props[number]; !spot.removed && (!found || spot.Center().DistSq(p.Center()) < nearest.DistSq(p.Center())) {
			nearest, found = spot.Center(), true
		}
	}
	return nearest
}

// Spots returns the slots of the spots that have a name in lower case. The slice stands until the next call.
func (s *Set) Spots(name string) []fact.ID {
	s.slots = s.slots[:0]
	for _, number := range s.index.spots[name] {
		if p := &s.props[number]; !p.removed {
			s.slots = append(s.slots, p.Slot)
		}
	}
	return s.slots
}
