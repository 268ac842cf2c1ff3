package fact

import "tiptoe/ai/snapshot"

// Snapshot is a copy of a store's things, values and watches.
type Snapshot struct {
	parts        snapshot.Parts
	keys, planes int // how many the store had
}

// Snapshot copies the store. What was not written since the previous snapshot is shared with it.
func (s *Store) Snapshot() *Snapshot {
	w := &s.watcher
	parts := snapshot.Parts{s.generations.Snapshot(), snapshot.Slice(&s.free), w.links.Snapshot(), w.firstLink.Snapshot()}
	for _, k := range s.keys {
		parts = append(parts, k.save(), k.head().followers.Snapshot())
	}
	for _, p := range w.planes {
		parts = append(parts, p.Snapshot())
	}
	return &Snapshot{parts, len(s.keys), len(w.planes)}
}

// Restore puts back a snapshot of this store, which stays usable. It runs no
// hook and wakes nobody, so restore the store's scheduler with it. Facts made
// after the snapshot remain, empty.
func (s *Store) Restore(snap *Snapshot) {
	snap.parts.Restore()
	for number, k := range s.keys {
		h := k.head()
		if h.hashed = false; number >= snap.keys {
			k.reset()
			h.followers.Clear()
		}
	}
	for _, p := range s.watcher.planes[snap.planes:] {
		p.Clear()
	}
	s.watcher.growPlanes()
}
