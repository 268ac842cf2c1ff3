package nav

import (
	"tiptoe/ai/nav/crowd"
	"tiptoe/ai/nav/route"
)

// Snapshot is a copy of a [System] between two ticks. It holds nothing the size of the map.
type Snapshot struct {
	state  state
	crowd  *crowd.Snapshot
	fields [fieldCount]*route.FieldSnapshot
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
	s.trips = append(old.trips[:0], from.trips...)
	s.tickets = append(old.tickets[:0], from.tickets...)
	s.corners.nodes = append(old.corners.nodes[:0], from.corners.nodes...)
	s.following = append(old.following[:0], from.following...)
	s.ended = append(old.ended[:0], from.ended...)
	s.finished = append(old.finished[:0], from.finished...)
	s.entered = append(old.entered[:0], from.entered...)
	s.planner.fresh.agents = append(old.planner.fresh.agents[:0], from.planner.fresh.agents...)
	s.planner.hard.agents = append(old.planner.hard.agents[:0], from.planner.hard.agents...)
	s.monitor.watches = append(old.monitor.watches[:0], from.monitor.watches...)
	s.monitor.watched = append(old.monitor.watched[:0], from.monitor.watched...)
}
