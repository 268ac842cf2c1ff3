package prop

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

func init() {
	builtIn[levels.Uniform] = &Kind{
		Prompt: func(s *Set, p *Prop, by User) string {
			if kind := s.Sys.Kinds.Uniform(p.Name); kind == nil || by.Wears(kind) || !s.Sys.Targets.IsThief(by.Body()) {
				return ""
			}
			return "Put on"
		},
		Use: func(s *Set, p *Prop, by User) {
			by.Wear(s.Sys.Kinds.Uniform(p.Name))
			p.taken = true
		},
	}
}

// IsTrespassing reports whether somebody is in a restricted room that does not admit their clothes.
func (s *Set) IsTrespassing(who User) bool { return s.IsOffLimits(s.Sys.Place(who.Body()).Cell(), who) }

// IsOffLimits reports whether somebody would be trespassing in a cell.
func (s *Set) IsOffLimits(at geom.Cell, who User) bool {
	return slices.ContainsFunc(s.index.restricted, func(number int32) bool {
		p := &s.props[number]
		if p.removed || p.Center().Dist(at.Center()) > p.Radius || !s.rooms.Around(s.Sys.World, p.At, p.Radius).Has(at) {
			return false
		}
		admitted := s.Sys.Kinds.Uniform(p.Name)
		return p.Name == "" || admitted == nil || !who.Wears(admitted)
	})
}
