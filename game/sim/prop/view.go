package prop

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

func (p *Prop) view() view.Prop {
	return view.Prop{Thing: *p.Thing, Number: int(p.number), Locked: p.Locked, Off: p.Off, Bolted: p.Bolted}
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

// Count returns how many things of a kind of objective the level has, and how many are taken.
func (s *Set) Count(kind levels.ThingKind) (total, taken int) {
	for _, number := range s.index.objectives {
		if p := &s.props[number]; p.Kind == kind && !p.removed {
			if total++; p.taken {
				taken++
			}
		}
	}
	return total, taken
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
