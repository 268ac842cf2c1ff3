package touch

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
)

// How far the stick is pushed, in points, to move at all, to walk and to run.
const movesBeyond, walksBeyond, runsBeyond = 7, 34, 76

// InnerRing is the share of the stick's radius within which it sneaks.
const InnerRing = float32(walksBeyond) / runsBeyond

// Stick is the thumb stick. It starts wherever the thumb lands.
type Stick struct {
	Held bool
	// Origin is where the thumb landed, in pixels, and Push how far it has moved since, in points.
	Origin, Push geom.Vec
	Gait         view.Gait
}

// Direction is 1 long, or zero for standing still.
func (s *Stick) Direction() geom.Vec {
	if s.Push.Len() <= movesBeyond {
		return geom.Vec{}
	}
	return s.Push.Unit()
}

func stickAt(origin, thumb geom.Vec, scale float32) Stick {
	s := Stick{Held: true, Origin: origin, Push: thumb.Sub(origin).Scale(1 / scale), Gait: view.Sneak}
	if reach := s.Push.Len(); reach > runsBeyond {
		s.Gait = view.Run
	} else if reach > walksBeyond {
		s.Gait = view.Walk
	}
	return s
}
