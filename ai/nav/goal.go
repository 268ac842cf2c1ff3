package nav

import "tiptoe/ai/geom"

const (
	// minSlack is the smallest tolerance for reaching a point.
	minSlack = 0.02
	// maxGoalSearch bounds the search for floor near a goal, in tiles.
	maxGoalSearch = 16
)

// resolveGoal works out where a trip's route must end, and reports whether there is such a place.
func (s *System) resolveGoal(i int) bool {
	t := s.trips.Edit(i)
	if !t.thing.IsZero() {
		t.wanted = s.poses.Of(t.thing).Place
	}
	cell, ok := s.goalCell(s.place(i).Cell(), t.wanted, t.tolerance)
	if !ok {
		return false
	}
	t.goal = t.wanted
	if !s.crowd.Fits(i, t.goal, t.goal) || cell != t.goal.Cell() {
		t.goal = cell.Nearest(t.wanted, s.crowd.Radius(i)+0.01)
	}
	t.slack = max(t.tolerance-t.goal.Dist(t.wanted), minSlack)
	return true
}

// goalCell returns the cell in which a walk from a cell to a place ends: the
// place's own, or if that is solid the nearest within tolerance that has a route.
func (s *System) goalCell(from geom.Cell, place geom.Vec, tolerance float32) (geom.Cell, bool) {
	width, height := s.grid.Size()
	if !(geom.Rect{Max: geom.C(width, height).Center()}).Grow(maxGoalSearch).Contains(place) {
		return geom.Cell{}, false
	}
	if cell := place.Cell(); s.grid.Walkable(cell) {
		return cell, s.grid.Connected(from, cell)
	}
	return nearestCell(place, min(tolerance, maxGoalSearch), from.Center(), func(c geom.Cell) bool {
		return s.grid.Connected(from, c)
	})
}

// floorAt returns the cell of a place on the map, or a walkable one beside it if that is solid.
func (s *System) floorAt(p geom.Vec) (geom.Cell, bool) {
	if s.claims.number(p) == 0 {
		return geom.Cell{}, false
	}
	if s.grid.Walkable(p.Cell()) {
		return p.Cell(), true
	}
	return nearestCell(p, 1, p, s.grid.Walkable)
}

// nearestCell returns the acceptable cell whose edge is nearest to a place and
// within reach of it. Of equally near ones it takes that on the side of toward.
func nearestCell(place geom.Vec, reach float32, toward geom.Vec, accept func(geom.Cell) bool) (best geom.Cell, ok bool) {
	middle, span := place.Cell(), int32(reach)+1
	for y := -span; y <= span; y++ {
		for x := -span; x <= span; x++ {
			c := middle.Add(geom.Cell{X: x, Y: y})
			gap := c.Nearest(place, 0).Dist(place)
			nearer := gap < reach || gap == reach && (!ok || c.Center().DistSq(toward) < best.Center().DistSq(toward))
			if nearer && accept(c) {
				best, reach, ok = c, gap, true
			}
		}
	}
	return best, ok
}
