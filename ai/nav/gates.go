package nav

import (
	"math"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
)

// Confine makes shut gates solid for an agent, as doors are for an animal. Others
// walk through them. The first call copies open, which is the system's map less the
// gates that are shut; keep it up to date with [System.SetGate].
func (s *System) Confine(id fact.ID, open route.Map) {
	t := s.tripOf(id)
	if t == nil {
		return
	}
	if s.gated == nil {
		s.gated = route.NewGrid(open)
		s.crowd.SetConfines(s.gated)
	}
	t.confined = true
	s.crowd.Confine(id.Index())
	s.checkGates(id.Index())
}

// SetGate opens or shuts a walkable cell to confined agents, none of whom may be in it
// as it shuts. That costs others nothing, and leaves the grid's speed tables alone.
func (s *System) SetGate(cell geom.Cell, open bool) {
	if s.gated == nil || !s.grid.Walkable(cell) || s.gated.Walkable(cell) == open {
		return
	}
	s.crowd.Wait()
	s.gated.Set(cell, open)
	s.indices = s.crowd.Near(cell.Center(), gateNotice, s.indices[:0])
	for _, i := range s.indices {
		if s.trips.Rows()[i].confined {
			s.crowd.WallsChanged(int(i))
			s.checkGates(int(i))
		}
	}
}

// gateNotice is how near, in tiles, an agent learns at once that a gate has moved. The rest find out as they walk.
const gateNotice = 2.2

// gridOf returns the map as an agent may walk it. The trip may be nil.
func (s *System) gridOf(t *trip) *route.Grid {
	if t != nil && t.confined {
		return s.gated
	}
	return s.grid
}

// checkGates asks for a new route for a confined agent whose leg a gate may have cut.
func (s *System) checkGates(i int) {
	if t := &s.trips.Rows()[i]; t.confined && t.route.first != 0 && !s.crowd.Fits(i, s.place(i), s.point(t, t.route.first)) {
		s.request(i)
	}
}

// longSearch is the work after which a confined agent tries the way that others would take.
const longSearch = 20_000

// searchGated serves a confined agent's request. Gates move too often for a
// search to last from tick to tick, so this one runs to its end.
func (s *System) searchGated(i int) (work int) {
	t, from := s.trips.Edit(i), s.place(i).Cell()
	advance := func(grid *route.Grid, budget int) (found bool) {
		searched, state := grid.Advance(budget)
		work += searched
		s.cells = grid.Waypoints(s.cells[:0])
		return state == route.Found
	}
	if !s.gated.Connected(from, t.goal.Cell()) {
		s.grid.Begin(from, t.goal.Cell())
		advance(s.grid, math.MaxInt32)
		t.stopShort(s.lastOpenCell(s.cells))
	}
	if s.gated.Begin(from, t.goal.Cell()); !advance(s.gated, longSearch) {
		if s.grid.BeginStretch(from, t.goal.Cell()); !advance(s.grid, longSearch) || !s.gated.Passable(s.cells) {
			advance(s.gated, math.MaxInt32)
		}
	}
	return s.setRoute(i, s.cells) + work
}

// lastOpenCell returns the last cell of a route that can be reached from its start without passing a shut gate.
func (s *System) lastOpenCell(waypoints []geom.Cell) geom.Cell {
	at := waypoints[len(waypoints)-1]
	for k := len(waypoints) - 2; !s.gated.Connected(waypoints[0], at); {
		if at == waypoints[k] {
			k--
		}
		at = at.Add(geom.Cell{X: min(max(waypoints[k].X-at.X, -1), 1), Y: min(max(waypoints[k].Y-at.Y, -1), 1)})
	}
	return at
}
