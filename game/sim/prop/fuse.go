package prop

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// A fuse box signals as its fuse comes out or goes back.
func init() {
	builtIn[levels.FuseBox] = &Kind{
		Forbidden: true,
		Prompt: func(s *Set, p *Prop, by User) string {
			switch {
			case p.Off:
				return "Put the fuse back"
			case s.isIntruder(by):
				return "Pull the fuse"
			}
			return "" // A guard who comes to mend it too late must not pull it.
		},
		Use: func(s *Set, p *Prop, by User) { s.switchFuse(p, by.Body()) },
		Remove: func(s *Set, p *Prop) {
			if p.Off {
				s.switchFuse(p, fact.ID{})
			}
		},
	}
}

func (s *Set) switchFuse(box *Prop, by fact.ID) {
	sys, cue := s.Sys, view.Cue{Kind: view.PowerRestored, Place: box.Center(), Who: by}
	sys.Facts.Remove(box.Slot)
	if box.Slot, box.Off = (fact.ID{}), !box.Off; box.Off {
		box.Slot, cue.Kind = sys.Roles.AddAnomaly(core.BlownFuse, fact.ID{}, box.Center()), view.PowerCut
		if sys.Targets.IsThief(by) {
			sys.Tally.Lamps++
		}
	}
	sys.Cues.Add(cue)
	for number := range s.index.near(geom.Rect{Min: box.Center(), Max: box.Center()}.Grow(box.Radius)) {
		if p := &s.props[number]; (p.Kind == levels.Lamp || p.Kind == levels.Laser) && !p.removed && serves(box, p.Center()) {
			s.power(p, !box.Off)
		}
	}
	s.Signal(box)
}

func serves(box *Prop, place geom.Vec) bool { return box.Center().Dist(place) <= box.Radius }

// power gives a device its current back, or takes it away. One that was off stays so.
func (s *Set) power(p *Prop, on bool) {
	switch {
	case !on && p.unpowered == 0:
		p.unpowered, p.wasOff, p.Off = 1, p.Off, true
	case !on:
		p.unpowered++
	case p.unpowered == 1:
		p.unpowered, p.Off = 0, p.wasOff
	case p.unpowered > 1:
		p.unpowered--
	}
	if p.Kind == levels.Lamp {
		s.Sys.World.SetLit(p.lamp, !p.Off)
	}
}

// HasPower reports whether no pulled fuse serves a place.
func (s *Set) HasPower(place geom.Vec) bool {
	return !slices.ContainsFunc(s.index.fuseBoxes, func(number int32) bool { return s.props[number].Off && serves(&s.props[number], place) })
}
