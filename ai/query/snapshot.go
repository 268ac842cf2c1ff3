package query

import (
	"slices"

	"tiptoe/ai/internal/fifo"
	"tiptoe/ai/snapshot"
)

// Snapshot is a system's queue, lifetimes and counts. Results are facts, and
// belong to the store's snapshot.
type Snapshot struct {
	parts snapshot.Parts
	keys  int // how many the system had
}

// Snapshot returns the system's present state. Take it between ticks.
func (s *System) Snapshot() *Snapshot {
	parts := snapshot.Parts{snapshot.Value(&s.counters), s.queue.Snapshot()}
	for _, key := range s.keys {
		parts = append(parts, key.written.Snapshot(), key.numbers.Snapshot())
	}
	return &Snapshot{parts, len(s.keys)}
}

// Restore puts back a snapshot of this system, which stays usable. Traced
// agents stay traced, and lose only the traces that lie in the snapshot's future.
func (s *System) Restore(snap *Snapshot) {
	snap.parts.Restore()
	for _, key := range s.keys[snap.keys:] {
		key.written = fifo.Queue[resultTime]{}
		key.numbers.Clear()
	}
	for agent, traces := range s.traces {
		s.traces[agent] = slices.DeleteFunc(slices.Clone(traces), func(t Trace) bool { return t.Tick > s.now })
	}
}
