package nav

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/crowd"
)

const (
	// The way to the goal is sampled this far apart at first, then ever more thinly.
	edgeSpacing, edgeThinning = 0.7, 1.25
	// A place is part of a crowd if somebody stands this near it.
	edgeCover = 0.62
	// A trip tries at most this many ways round a crowd.
	maxDetours = 10
)

// atCrowdsEdge reports whether an agent's goal is taken, and the way there is
// nearly all taken too, by agents who stand.
func (s *System) atCrowdsEdge(i int) bool {
	t := s.trips.Edit(i)
	if !s.occupied(t.goal, edgeCover) {
		return false
	}
	at, spacing := s.place(i), float32(edgeSpacing)
	ahead, covered, gaps := spacing, 0, 0
	for link := t.route.first; link != 0; link = s.corners.at(link).next {
		next := s.point(t, link)
		length := at.Dist(next)
		for ; ahead < length; ahead += spacing {
			if s.occupied(at.Lerp(next, ahead/length), edgeCover) {
				covered++
			} else if gaps++; 2*gaps > covered+2 {
				return false
			}
			spacing = geom.Mul(spacing, edgeThinning)
		}
		at, ahead = next, ahead-length
	}
	return 4*gaps <= covered
}

// detour sends an agent along the edge of a crowd to a free place nearer its goal,
// if there is one. Otherwise each newcomer would stop behind the last, in a line.
func (s *System) detour(i int) bool {
	t, place := s.trips.Edit(i), s.place(i)
	if t.detours == maxDetours {
		return false
	}
	centre := s.point(t, t.route.first)
	way, clearance := centre.Sub(place).Unit(), geom.Mul(s.crowd.Radius(i), 1.8)
	firstSide := float32(i%2*2 - 1) // Half try their left first.
	for _, step := range [...]geom.Vec{{X: 0.8, Y: 0.6}, {X: 0.5, Y: 0.9}, {X: 0.6, Y: 1.6}, {X: 0.6, Y: 2.4}} {
		for _, side := range [...]float32{firstSide, -firstSide} {
			to := place.Add(geom.V(step.X, step.Y*side).Rotate(way))
			if to.Dist(centre) < place.Dist(centre)-0.1 && !s.occupied(to, clearance) && !s.occupied(place.Lerp(to, 0.5), clearance/2) && s.crowd.Fits(i, place, to) {
				t.detours++
				t.detouring = true
				s.crowd.Walk(i, crowd.Leg{Target: to, Within: cornerReach, Clear: true})
				return true
			}
		}
	}
	return false
}

// occupied reports whether somebody who is going nowhere stands within reach of a place.
func (s *System) occupied(p geom.Vec, reach float32) bool {
	s.indices = s.crowd.Near(p, reach, s.indices[:0])
	return slices.ContainsFunc(s.indices, func(j int32) bool { return s.trips.Rows()[j].travel != Moving && s.crowd.Colliding(int(j)) })
}
