package nav

import (
	"tiptoe/ai/bitset"
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Stats holds totals since the system was made.
type Stats struct {
	// Paths counts the routes handed out, replans and stretches included.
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
	// Each agent that wants to move is checked once in this many ticks.
	checkInterval = 24
	// A pause between two trips that is shorter than this does not reset the stuck clock.
	shortPause = fact.Second / 2
	// Those this near, in the direction an agent faces, are ahead of it in a queue.
	queueReach = 1.2
)

// monitor keeps the statistics. It reads only poses and the grid, so that it
// also catches mistakes in the steering's own record of progress.
type monitor struct {
	stats     Stats
	progress  column.Column[progress]
	monitored bitset.Set
}

type progress struct {
	anchor        geom.Vec
	anchoredAt    fact.Tick // Since when it has been within a tile of anchor.
	queueMovedAt  fact.Tick // When it, or the queue ahead of it, was last seen to get through.
	stoppedAt     fact.Tick // When its last trip ended.
	stuck, inWall bool
}

// Stats returns the totals so far.
func (s *System) Stats() Stats {
	stats := s.monitor.stats
	stats.TilesWalked = s.crowd.Walked()
	return stats
}

func (m *monitor) add(i int) { *m.progress.Ensure(i) = progress{queueMovedAt: -stuckSpan} }

func (m *monitor) waited(ticks fact.Tick) { m.stats.LongestWait = max(m.stats.LongestWait, ticks) }

// startTrip starts an agent's stuck clock, unless it has been running since an earlier trip.
func (m *monitor) startTrip(i int, place geom.Vec, now fact.Tick) {
	if w := m.progress.Edit(i); !m.monitored.Has(i) || now-w.stoppedAt >= shortPause {
		w.anchor, w.anchoredAt = place, now
		m.monitored.Add(i)
	}
}

// countIfInWall must be called whenever an agent changes cell, or its cell changes.
func (s *System) countIfInWall(i int) {
	if !s.grid.Walkable(s.place(i).Cell()) && !s.monitor.progress.Rows()[i].inWall {
		s.monitor.progress.Edit(i).inWall = true
		s.monitor.stats.InWalls++
	}
}

// checkStuck checks this tick's share of the agents that want to move.
func (s *System) checkStuck() {
	m := &s.monitor
	for i := range m.monitored.Part(int(uint32(s.now)%checkInterval), checkInterval) {
		switch w, place := m.progress.Edit(i), s.place(i); {
		case place.DistSq(w.anchor) > 1:
			w.anchor, w.anchoredAt, w.queueMovedAt = place, s.now, s.now
		case s.now-w.anchoredAt < 2*fact.Second:
		case s.trips.Rows()[i].travel != Moving:
			if s.now-w.stoppedAt >= shortPause {
				m.monitored.Remove(i)
			}
		default:
			s.inheritQueueProgress(i)
			if !w.stuck && s.now-max(w.anchoredAt, w.queueMovedAt) >= stuckSpan {
				w.stuck = true
				m.stats.Stuck++
			}
		}
	}
}

// inheritQueueProgress copies from the walkers just ahead the time at which their queue last moved.
func (s *System) inheritQueueProgress(i int) {
	if !s.crowd.Walking(i) {
		return
	}
	w, me := s.monitor.progress.Edit(i), s.poses.Rows[i]
	s.indices = s.crowd.Near(me.Place, queueReach, s.indices[:0])
	for _, j := range s.indices {
		if s.crowd.Walking(int(j)) && s.place(int(j)).Sub(me.Place).Dot(me.Facing) > 0 {
			w.queueMovedAt = max(w.queueMovedAt, s.monitor.progress.Rows()[j].queueMovedAt)
		}
	}
}
