package nav

import (
	"tiptoe/ai/nav/crowd"
	"tiptoe/ai/nav/route"
)

// Snapshot is a copy of a [System] between two ticks. It holds nothing the size of the map.
type Snapshot struct {
	state  state
	crowd  *crowd.Snapshot
	fields [maxFields]*route.FieldSnapshot
}

// Snapshot copies the system. The store, poses, scheduler and grid have snapshots of their own.
func (s *System) Snapshot() *Snapshot {
	saved := &Snapshot{crowd: s.crowd.Snapshot()}
	saved.state.copyFrom(&s.state)
	for k, f := range s.fields {
		saved.fields[k] = f.Snapshot()
	}
	return saved
}

// Restore puts the system back as it was. Restore the store, poses, scheduler and grid with it.
func (s *System) Restore(saved *Snapshot) {
	for i := range s.trips {
		s.claims.release(&s.trips[i])
	}
	s.copyFrom(&saved.state)
	for i := range s.trips {
		s.claims.count(&s.trips[i])
	}
	s.crowd.Restore(saved.crowd)
	for k, f := range s.fields {
		f.Restore(saved.fields[k])
	}
}

// copyFrom makes a deep copy, in the memory that s already has.
func (s *state) copyFrom(from *state) {
	old := *s
	*s = *from
	s.trips = refill(old.trips, from.trips)
	s.tickets = refill(old.tickets, from.tickets)
	s.corners.nodes = refill(old.corners.nodes, from.corners.nodes)
	s.following = refill(old.following, from.following)
	s.ended = refill(old.ended, from.ended)
	s.finished = refill(old.finished, from.finished)
	s.entered = refill(old.entered, from.entered)
	s.planner.fresh.agents = refill(old.planner.fresh.agents, from.planner.fresh.agents)
	s.planner.hard.agents = refill(old.planner.hard.agents, from.planner.hard.agents)
	s.monitor.watches = refill(old.monitor.watches, from.monitor.watches)
	s.monitor.watched = refill(old.monitor.watched, from.monitor.watched)
}

func refill[S ~[]T, T any](memory, from S) S { return append(memory[:0], from...) }
