package nav

import "tiptoe/ai/geom"

// A new opening is worth a new route if it could save this many tiles.
const minSaving = 4

// edits holds changes of the map that routes have yet to be checked against.
// A sweep over the agents takes up all those that were pending when it began.
type edits struct {
	pending, sweeping changes
	cursor            int
}

// changes bounds the cells that were closed and those that were opened.
type changes struct {
	closed, opened bounds
	tablesRebuilt  bool // so guessed routes can be replaced
}

type bounds struct {
	geom.Rect
	nonEmpty bool
}

func (b *bounds) include(p geom.Vec) {
	if !b.nonEmpty {
		*b = bounds{geom.Rect{Min: p, Max: p}, true}
	}
	b.Min, b.Max = geom.V(min(b.Min.X, p.X), min(b.Min.Y, p.Y)), geom.V(max(b.Max.X, p.X), max(b.Max.Y, p.Y))
}

// distance returns how far a point is from the bounds.
func (b *bounds) distance(p geom.Vec) float32 { return b.Nearest(p).Dist(p) }

// SetWalkable opens or closes a cell of the grid. Agents in a closed cell are put
// out of it at once. Those whose route it cuts, or could shorten, get a new one.
func (s *System) SetWalkable(cell geom.Cell, walkable bool) {
	s.crowd.Wait()
	version := s.grid.Version()
	if s.grid.Set(cell, walkable); s.grid.Version() == version {
		return
	}
	s.planner.guessing = false
	if s.gated != nil {
		s.gated.Set(cell, walkable)
	}
	if walkable {
		s.edits.pending.opened.include(cell.Center())
	} else {
		s.edits.pending.closed.include(cell.Center())
		s.indices = s.crowd.Near(cell.Center(), 0.75, s.indices[:0])
		for _, i := range s.indices {
			s.eject(int(i))
			s.countIfInWall(int(i))
		}
	}
	s.crowd.CellChanged(cell)
}

// eject moves an agent that is in a solid cell to the nearest floor.
func (s *System) eject(i int) {
	place := s.place(i)
	if s.grid.Walkable(place.Cell()) {
		return
	}
	for reach := float32(1); reach <= 4*maxGoalSearch; reach *= 4 {
		if cell, ok := nearestCell(place, reach, place, s.grid.Walkable); ok {
			s.teleport(i, cell.Nearest(place, s.crowd.Radius(i)))
			return
		}
	}
}

// reroute goes on with the sweep for about budget work, and returns the work done.
func (s *System) reroute(budget int) (work int) {
	e := &s.edits
	if e.sweeping == (changes{}) {
		if e.pending == (changes{}) {
			return 0
		}
		*e = edits{sweeping: e.pending}
	}
	for ; e.cursor < s.trips.Len(); e.cursor++ {
		if work > budget {
			return work
		}
		affected, cost := s.isAffected(e.cursor, &e.sweeping)
		if work += cost; affected {
			s.request(e.cursor)
		}
	}
	e.sweeping = changes{}
	return work
}

// isAffected reports whether changes cut an agent's route or could shorten it.
func (s *System) isAffected(i int, c *changes) (affected bool, work int) {
	t := s.trips.Edit(i)
	if t.route.first == 0 {
		return false, 1
	}
	if t.guessed && c.tablesRebuilt {
		return true, 1
	}
	start := s.place(i)
	at, length := start, float32(0)
	for link := t.route.first; link != 0; link = s.corners.at(link).next {
		next := s.point(t, link)
		leg := at.Dist(next)
		work += 2
		if c.closed.nonEmpty && c.closed.distance(at)+c.closed.distance(next) <= leg+3 {
			if work += 5; !s.crowd.Fits(i, at, next) {
				return true, work
			}
		}
		at, length = next, length+leg
	}
	if t.beyond > 0 {
		at, length = t.goal, length+t.beyond
	}
	return c.opened.nonEmpty && c.opened.distance(start)+c.opened.distance(at)+minSaving < length, work
}
