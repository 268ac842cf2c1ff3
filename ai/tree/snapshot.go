package tree

import (
	"slices"

	"tiptoe/ai/snapshot"
)

// Snapshot is a copy of every tree's state, tasks, timers and counters.
type Snapshot struct {
	parts          snapshot.Parts
	counts         []CauseCount
	kinds, stashes int // how many the scheduler had
}

// Snapshot copies the scheduler between ticks. What trees watch and what is
// plugged into sockets are in the store, so snapshot that at the same moment.
func (s *Scheduler) Snapshot() *Snapshot {
	s.mustNotBeUpdating("Snapshot")
	parts := snapshot.Parts{
		snapshot.Value(&s.pass.now), snapshot.Value(&s.passes), s.pass.words.Snapshot(), s.pass.free.Snapshot(),
		s.agents.Snapshot(), s.due.Snapshot(), s.extra.Snapshot(), s.timers.Snapshot(),
	}
	for _, k := range s.kinds {
		parts = append(parts, k.save())
	}
	for _, stash := range s.stashes.all {
		parts = append(parts, stash.Snapshot())
	}
	return &Snapshot{parts, slices.Clone(s.causes.rows), len(s.kinds), len(s.stashes.all)}
}

// Restore puts back a snapshot of this scheduler, which stays usable. It runs
// no hook. Restore the store too, before or after.
func (s *Scheduler) Restore(snap *Snapshot) {
	s.mustNotBeUpdating("Restore")
	snap.parts.Restore()
	for _, k := range s.kinds[snap.kinds:] {
		k.reset()
	}
	for _, stash := range s.stashes.all[snap.stashes:] {
		stash.Clear()
	}
	for i := range s.causes.rows {
		s.causes.rows[i].Wakes, s.causes.rows[i].Wasted = 0, 0
	}
	copy(s.causes.rows, snap.counts)
	s.inspector.forgetAll()
}
