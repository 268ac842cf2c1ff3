package prop

import "tiptoe/levels"

// A checkpoint signals once, when a thief comes within its radius with a clear line, and is then gone.
func init() {
	builtIn[levels.Checkpoint] = &Kind{Update: func(s *Set, p *Prop) {
		for _, thief := range s.Sys.Targets.Thieves {
			if place := s.Sys.Place(thief.Body()); place.DistSq(p.Center()) <= p.Radius*p.Radius && s.Sys.World.Clear(place, p.Center()) {
				p.taken = true
				s.Signal(p)
			}
		}
	}}
}
