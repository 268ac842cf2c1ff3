package prop

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

func (p *Prop) view() view.Prop {
	return view.Prop{Thing: *p.Thing, Number: int(p.number), Locked: p.Locked, Off: p.Off, Bolted: p.Bolted, Wedged: p.Wedged}
}

// In appends the props whose tile's middle is in an area, leaving out what was taken.
func (s *Set) In(area geom.Rect, dst []view.Prop) []view.Prop {
	for number := range s.index.near(area) {
		if p := &s.props[number]; !p.taken && area.Contains(p.Center()) {
			dst = append(dst, p.view())
		}
	}
	return dst
}

// Objectives appends the objectives that are not yet taken.
func (s *Set) Objectives(dst []view.Prop) []view.Prop {
	for _, number := range s.index.objectives {
		if p := &s.props[number]; !p.taken {
			dst = append(dst, p.view())
		}
	}
	return dst
}

// All returns the level's things of a kind of objective, taken or not. The slice stands until the next call.
func (s *Set) All(kind levels.ThingKind) []*Prop {
	s.listed = s.listed[:0]
	for _, number := range s.index.objectives {
		if p := &s.props[number]; p.Kind == kind && !p.removed {
			s.listed = append(s.listed, p)
		}
	}
	return s.listed
}

// Things returns what the level holds, as edited.
func (s *Set) Things() (things []levels.Thing) {
	for i := range s.props {
		if p := &s.props[i]; !p.removed {
			things = append(things, *p.Thing)
		}
	}
	return things
}
