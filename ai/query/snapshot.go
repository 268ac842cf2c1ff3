package query

import "slices"

// Snapshot is a system's queue, lifetimes and counts. Results are facts, and
// belong to the store's snapshot.
type Snapshot struct {
	progress
	queue   []request
	written [][]writing // By key.
}

// Snapshot returns the system's present state. Take it between ticks.
func (s *System) Snapshot() *Snapshot {
	snap := &Snapshot{progress: s.progress, queue: slices.Clone(s.queue.waiting())}
	for _, key := range s.keys {
		snap.written = append(snap.written, slices.Clone(key.written.waiting()))
	}
	return snap
}

// Restore puts back a snapshot of this system, which stays usable. Traced
// agents stay traced, and lose only the traces that lie in the snapshot's future.
func (s *System) Restore(snap *Snapshot) {
	s.progress = snap.progress
	s.queue.clear()
	for _, r := range snap.queue {
		s.join(r)
	}
	for i, key := range s.keys {
		key.written.clear()
		if i < len(snap.written) {
			for _, w := range snap.written[i] {
				key.note(w)
			}
		}
	}
	for agent, traces := range s.traces {
		s.traces[agent] = slices.DeleteFunc(slices.Clone(traces), func(t Trace) bool { return t.Tick > s.now })
	}
}
