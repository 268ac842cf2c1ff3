package world

import (
	"slices"

	"tiptoe/ai/snapshot"
)

// Snapshot is a world at one moment. It holds what has changed since [New]
// rather than the map, so it is small on any map.
type Snapshot struct {
	edits   []edit
	open    []int
	ambient float32
	lamps   snapshot.Part
}

// Snapshot returns the world's present state.
func (w *World) Snapshot() *Snapshot {
	// Edits are only ever appended, and a clipped slice is copied by the first append.
	return &Snapshot{edits: slices.Clip(w.edits), open: slices.Collect(w.open.All()), ambient: w.ambient, lamps: w.lamps.save()}
}

// Restore puts back a snapshot of this world. The snapshot stays usable.
func (w *World) Restore(s *Snapshot) {
	for i := range w.open.All() {
		w.put(i, Door, false)
	}
	if !slices.Equal(w.edits, s.edits) {
		for _, e := range slices.Backward(w.edits) {
			w.put(int(e.index), e.before, false)
		}
		for _, e := range s.edits {
			w.put(int(e.index), e.after, false)
		}
		w.edits = s.edits
		w.version++
	}
	for _, i := range s.open {
		w.put(i, Door, true)
	}
	w.ambient = s.ambient
	s.lamps.Restore()
}
