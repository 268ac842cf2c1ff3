package nav

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/crowd"
)

const (
	// A walker turns a corner this near its middle.
	cornerReach = 0.3
	// Smoothing skips at most this many corners at a time, over at most this many tiles.
	smoothCorners, smoothTiles = 8, 40
)

// point returns the place that a link of an agent's route stands for.
func (s *System) point(t *trip, link int32) geom.Vec {
	if link == t.route.last && !t.partial {
		return t.goal
	}
	return s.corners.at(link).cell().Center()
}

// shortcut returns the furthest link from link on that an agent can walk straight
// to. Routes are smoothed as they are walked, so a long or abandoned one costs no more.
func (s *System) shortcut(i int, from geom.Vec, link int32) int32 {
	t := s.trips.Edit(i)
	for range smoothCorners {
		next := s.corners.at(link).next
		if next == 0 {
			break
		}
		if to := s.point(t, next); from.DistSq(to) > smoothTiles*smoothTiles || !s.crowd.Fits(i, from, to) {
			break
		}
		link = next
	}
	return link
}

// startLeg sends a walker along the next leg of its route.
func (s *System) startLeg(i int) {
	t, place := s.trips.Edit(i), s.place(i)
	t.detouring = false
	if t.route.first != t.route.last && s.corners.at(t.route.first).cell() == place.Cell() {
		s.corners.pop(&t.route)
	}
	link := s.shortcut(i, place, t.route.first)
	leg := crowd.Leg{Target: s.point(t, link), Within: cornerReach}
	leg.Clear = link != t.route.first || s.crowd.Fits(i, place, leg.Target)
	for t.route.first != link {
		s.corners.pop(&t.route)
	}
	switch {
	case link != t.route.last:
	case t.partial:
		leg.Within = 1.5 // The next part should come before it has to stop.
	default:
		leg.Within = t.slack
	}
	s.crowd.Walk(i, leg)
}

// reached handles a walker that has come to the end of a leg.
func (s *System) reached(i int) {
	switch t := s.trips.Edit(i); {
	case t.detouring:
		s.startLeg(i)
	case t.route.first != t.route.last:
		s.corners.pop(&t.route)
		s.startLeg(i)
	case t.partial || t.waiting || s.outdated(t):
		s.request(i)
	default:
		s.finish(i, Arrived)
	}
}

// Route appends the places that an agent has still to walk through, smoothed as
// it will walk them. An agent on a shared field or a very long route knows only its next stretch.
func (s *System) Route(id fact.ID, dst []geom.Vec) []geom.Vec {
	t := s.tripOf(id)
	if t == nil {
		return dst
	}
	for link := t.route.first; link != 0; {
		at := s.point(t, link)
		dst = append(dst, at)
		if link = s.corners.at(link).next; link != 0 {
			link = s.shortcut(id.Index(), at, link)
		}
	}
	return dst
}
