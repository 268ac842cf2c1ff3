package nav

import (
	"tiptoe/ai/nav/crowd"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/snapshot"
)

// Snapshot is a copy of a [System] between two ticks. It holds nothing the size of the map.
type Snapshot struct {
	parts  snapshot.Parts
	crowd  *crowd.Snapshot
	fields [maxFields]*route.FieldSnapshot
}

// Snapshot copies the system. The store, poses, scheduler and grid have snapshots of their own.
func (s *System) Snapshot() *Snapshot {
	p, m := &s.planner, &s.monitor
	saved := &Snapshot{crowd: s.crowd.Snapshot(), parts: snapshot.Parts{
		snapshot.Value(&s.now), snapshot.Value(&s.agents), snapshot.Value(&s.sharing), snapshot.Value(&s.edits),
		s.trips.Snapshot(), s.tickets.Snapshot(), s.corners.nodes.Snapshot(), snapshot.Value(&s.corners.free),
		snapshot.Slice(&s.following), snapshot.Slice(&s.ended), snapshot.Slice(&s.finished), snapshot.Slice(&s.entered),
		p.incoming.Snapshot(), p.needSearch.Snapshot(), snapshot.Value(&p.searching), snapshot.Value(&p.from),
		snapshot.Value(&m.stats), m.progress.Snapshot(), snapshot.Slice(&m.monitored),
	}}
	for k, f := range s.fields {
		saved.fields[k] = f.Snapshot()
	}
	return saved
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
	s.crowd.Restore(saved.crowd)
	for k, f := range s.fields {
		f.Restore(saved.fields[k])
	}
}
