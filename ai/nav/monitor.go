package nav

import (
	"tiptoe/ai/bitset"
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Stats holds totals since the system was made.
type Stats struct {
	// Paths counts the routes handed out, replans and stretches of a field included.
	Paths int
	// Fields counts the shared fields opened.
	Fields int
	// TilesWalked is the distance that all agents really moved, teleports aside.
	TilesWalked float64
	// Stuck counts agents that wanted to move for ten seconds on end, across changes
	// of destination, and stayed within a tile, unless queued behind others who were getting through.
	Stuck int
	// GaveUp counts trips dropped for lack of progress.
	GaveUp int
	// InWalls counts agents whose centre was ever in a solid cell.
	InWalls int
	// LongestWait is the longest that a request for a route has waited, answered or not.
	LongestWait fact.Tick
}

const (
	stuckSpan = 10 * fact.Second
	// Each agent that wants to move is inspected this often.
	inspectionInterval = 24
	// A pause between two trips that is shorter than this is no rest.
	shortPause = fact.Second / 2
	// Those this near, in the direction an agent faces, are ahead of it in a queue.
	queueReach = 1.2
)

// monitor keeps the statistics. It judges by poses and the grid, and trusts
// nothing that steering believes about its own progress.
type monitor struct {
	stats   Stats
	watches column.Column[watch]
	watched bitset.Set
}

type watch struct {
	anchor        geom.Vec
	anchored      fact.Tick // Since when it has been within a tile of anchor.
	through       fact.Tick // When it, or the queue ahead of it, was last seen to get through.
	rested        fact.Tick // When its last trip ended.
	stuck, walled bool
}

// Stats returns the totals so far.
func (s *System) Stats() Stats {
	stats := s.monitor.stats
	stats.TilesWalked = s.crowd.Walked()
	return stats
}

func (m *monitor) admit(i int) { *m.watches.Ensure(i) = watch{through: -stuckSpan} }

func (m *monitor) waited(ticks fact.Tick) { m.stats.LongestWait = max(m.stats.LongestWait, ticks) }

// setOut starts an agent's clock, unless it has been running since an earlier trip.
func (m *monitor) setOut(i int, place geom.Vec, now fact.Tick) {
	if w := m.watches.Edit(i); !m.watched.Has(i) || now-w.rested >= shortPause {
		w.anchor, w.anchored = place, now
		m.watched.Add(i)
	}
}

// checkFooting must follow whatever changes an agent's cell, or the cell under it.
func (s *System) checkFooting(i int) {
	if !s.grid.Walkable(s.place(i).Cell()) && !s.monitor.watches.Rows()[i].walled {
		s.monitor.watches.Edit(i).walled = true
		s.monitor.stats.InWalls++
	}
}

// inspect looks at this tick's share of those who want to move.
func (s *System) inspect() {
	m := &s.monitor
	for i := range m.watched.Part(int(uint32(s.now)%inspectionInterval), inspectionInterval) {
		switch w, place := m.watches.Edit(i), s.place(i); {
		case place.DistSq(w.anchor) > 1:
			w.anchor, w.anchored, w.through = place, s.now, s.now
		case s.now-w.anchored < 2*fact.Second:
		case s.trips.Rows()[i].travel != Moving:
			if s.now-w.rested >= shortPause {
				m.watched.Remove(i)
			}
		default:
			s.lookAlongQueue(i)
			if !w.stuck && s.now-max(w.anchored, w.through) >= stuckSpan {
				w.stuck = true
				m.stats.Stuck++
			}
		}
	}
}

// lookAlongQueue passes word back, from walker to walker, of when the queue last moved.
func (s *System) lookAlongQueue(i int) {
	if !s.crowd.Walking(i) {
		return
	}
	w, me := s.monitor.watches.Edit(i), s.poses.Rows[i]
	s.indices = s.crowd.Near(me.Place, queueReach, s.indices[:0])
	for _, j := range s.indices {
		if s.crowd.Walking(int(j)) && s.place(int(j)).Sub(me.Place).Dot(me.Facing) > 0 {
			w.through = max(w.through, s.monitor.watches.Rows()[j].through)
		}
	}
}
