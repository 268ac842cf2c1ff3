package nav

import "tiptoe/ai/snapshot"

// Snapshot is a copy of a [System] between two ticks. It holds nothing the size of the map.
type Snapshot struct{ parts snapshot.Parts }

// Snapshot copies the system. The store, poses, scheduler and grid have snapshots of their own.
func (s *System) Snapshot() *Snapshot {
	p, m := &s.planner, &s.monitor
	parts := snapshot.Parts{
		snapshot.Value(&s.now), snapshot.Value(&s.agents), snapshot.Value(&s.sharing), snapshot.Value(&s.edits),
		s.trips.Snapshot(), s.tickets.Snapshot(), s.corners.Snapshot(),
		snapshot.Slice(&s.following), snapshot.Slice(&s.ended), snapshot.Slice(&s.finished), snapshot.Slice(&s.entered),
		p.incoming.Snapshot(), p.needSearch.Snapshot(), snapshot.Value(&p.plannerState),
		snapshot.Value(&m.stats), m.progress.Snapshot(), snapshot.Slice(&m.monitored), s.crowd.Snapshot(),
	}
	if parts = append(parts, snapshot.Value(&s.gated)); s.gated != nil {
		gated, saved := s.gated, s.gated.Snapshot()
		parts = append(parts, snapshot.Func(func() {
			gated.Restore(saved)
			s.crowd.SetConfines(gated)
		}))
	}
	for _, f := range s.fields {
		parts = append(parts, f.Snapshot())
	}
	return &Snapshot{parts}
}

// Restore puts back a snapshot of this system. Restore the store, poses, scheduler and grid with it.
func (s *System) Restore(saved *Snapshot) {
	for i := range s.trips.Len() {
		s.claims.release(s.trips.Edit(i))
	}
	saved.parts.Restore()
	for i := range s.trips.Len() {
		s.claims.count(&s.trips.Rows()[i])
	}
}
