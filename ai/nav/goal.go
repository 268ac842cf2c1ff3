package nav

import (
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
)

const (
	// minSlack is the smallest tolerance for reaching a point.
	minSlack = 0.02
	// maxGoalSearch bounds the search for floor near a goal, in tiles.
	maxGoalSearch = 16
	// An approach ends within approachReach tiles of its goal, and in sight of it if that can be done within sightReach.
	approachReach, sightReach = 20, 8
	// shortSlack is how near the middle of its last cell an approach ends.
	shortSlack = 0.3
)

// resolveGoal works out where a trip's route must end, and reports whether there is
// such a place. The goal of a confined agent's approach may still lie beyond a shut gate.
func (s *System) resolveGoal(i int) (found bool, work int) {
	t, from := s.trips.Edit(i), s.place(i).Cell()
	if t.short = false; !t.thing.IsZero() {
		t.wanted = s.poses.Of(t.thing).Place
	}
	width, height := s.grid.Size()
	if !(geom.Rect{Max: geom.C(width, height).Center()}).Grow(maxGoalSearch).Contains(t.wanted) || !s.gridOf(t).Walkable(from) {
		return false, 0
	}
	cell, ok := goalCell(s.gridOf(t), from, t.wanted, t.tolerance)
	if !ok && t.approach && t.confined {
		if cell, ok = goalCell(s.grid, from, t.wanted, t.tolerance); ok {
			t.stopShort(cell)
			return true, 0
		}
	}
	if !ok {
		return s.resolveApproach(i)
	}
	t.goal = t.wanted
	if !s.crowd.Fits(i, t.goal, t.goal) || cell != t.goal.Cell() {
		t.goal = cell.Nearest(t.wanted, s.crowd.Radius(i)+0.01)
	}
	t.slack = max(t.tolerance-t.goal.Dist(t.wanted), minSlack)
	return true, 0
}

// resolveApproach finds the best place for a trip that has no route to its goal, if it wants one.
func (s *System) resolveApproach(i int) (found bool, work int) {
	t, place := s.trips.Edit(i), s.place(i)
	if !t.approach {
		return false, 0
	}
	grid, inSight := s.gridOf(t), s.config.InSight
	for _, try := range [...]struct {
		reach float32
		seen  bool
	}{{2, true}, {sightReach, true}, {2, false}, {sightReach, false}, {approachReach, false}} {
		if try.seen && inSight == nil {
			continue
		}
		work += 8 * int(try.reach*try.reach)
		if cell, ok := nearestCell(t.wanted, try.reach, place, func(c geom.Cell) bool {
			return grid.Connected(place.Cell(), c) && (!try.seen || inSight(c.Center(), t.wanted))
		}); ok {
			t.stopShort(cell)
			return true, work
		}
	}
	return false, work
}

// stopShort makes a cell the end of a trip that cannot reach its goal.
func (t *trip) stopShort(cell geom.Cell) { t.goal, t.slack, t.short = cell.Center(), shortSlack, true }

// goalCell returns the cell in which a walk from a cell to a place ends: the
// place's own, or if that is solid the nearest within tolerance that has a route.
func goalCell(grid *route.Grid, from geom.Cell, place geom.Vec, tolerance float32) (geom.Cell, bool) {
	if cell := place.Cell(); grid.Walkable(cell) {
		return cell, grid.Connected(from, cell)
	}
	return nearestCell(place, min(tolerance, maxGoalSearch), from.Center(), func(c geom.Cell) bool {
		return grid.Connected(from, c)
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
