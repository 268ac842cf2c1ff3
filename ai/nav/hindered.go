package nav

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

const (
	// lineRadius is the radius of a line that a body can follow by sliding along walls.
	lineRadius = 0.05
	// A walker gives up when neither it nor its queue has got anywhere for this long.
	giveUpTicks = 8 * int(fact.Second)
)

// hindered handles a walker that is held up by bodies or walls.
func (s *System) hindered(i int) {
	switch t := s.trips.Edit(i); {
	case !s.crowd.Walking(i):
	case s.crowd.Obstructed(i) && s.atCrowdsEdge(i):
		if !s.detour(i) {
			s.finish(i, Arrived)
		}
	case s.crowd.Stalled(i) > giveUpTicks && !t.waiting:
		s.monitor.stats.GaveUp++
		s.finish(i, Unreachable)
	case t.detouring:
		s.startLeg(i)
	default:
		s.regainRoute(i)
	}
}

// regainRoute helps a walker that cannot get at its next corner.
func (s *System) regainRoute(i int) {
	t, place := s.trips.Edit(i), s.place(i)
	grid := s.gridOf(t)
	target, next := s.point(t, t.route.first), s.corners.at(t.route.first).next
	switch {
	case next != 0 && s.crowd.Obstructed(i) && place.DistSq(target) < 1 && grid.Straight(place, s.point(t, next), lineRadius):
		s.reached(i) // The corner itself may be taken, and near it is enough.
	case grid.Straight(place, place, s.crowd.Radius(i)+lineRadius): // No wall is near.
	case place.Cell().Center().DistSq(target.Cell().Center()) <= 1 || s.crowd.Fits(i, place, target):
	case !s.rejoin(i, target) && !grid.Straight(place, target, lineRadius):
		s.request(i)
	}
}

// rejoin sends a walker that has lost sight of its target by way of a
// neighbouring cell that has it in view. That recovers from most pushes without a search.
func (s *System) rejoin(i int, target geom.Vec) (found bool) {
	here, grid := s.place(i).Cell(), s.gridOf(&s.trips.Rows()[i])
	var best geom.Cell
	for _, step := range geom.Sides {
		via := here.Add(step)
		nearer := !found || via.Center().DistSq(target) < best.Center().DistSq(target)
		if nearer && grid.Walkable(via) && s.crowd.Fits(i, via.Center(), target) {
			best, found = via, true
		}
	}
	if found {
		s.corners.push(&s.trips.Edit(i).route, best)
		s.startLeg(i)
	}
	return found
}
