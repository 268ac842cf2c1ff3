package fact

import "slices"

// Snapshot is a copy of a store's things, values and watches.
type Snapshot struct {
	generations []uint32
	free        []int32
	columns     []savedColumn
	followers   [][]int32
	planes      [][]uint64
	links       []link
	following   []int32
	freeLink    int32
}

// savedColumn is an immutable copy of one fact's values.
type savedColumn interface{ restore() }

// Snapshot copies the store. A fact that was not written since the previous
// snapshot shares that one's copy.
func (s *Store) Snapshot() *Snapshot {
	w := &s.watcher
	snap := &Snapshot{
		generations: slices.Clone(s.generations), free: slices.Clone(s.free),
		links: slices.Clone(w.links), following: slices.Clone(w.following), freeLink: w.freeLink,
	}
	for _, c := range s.columns {
		h := c.head()
		if h.dirty {
			h.saved, h.dirty = c.save(), false
		}
		snap.columns = append(snap.columns, h.saved)
		snap.followers = append(snap.followers, slices.Clone(h.followers))
	}
	for _, p := range w.planes {
		snap.planes = append(snap.planes, slices.Clone(p.bits))
	}
	return snap
}

// Restore puts back a snapshot of this store, which stays usable. It runs no
// hook and wakes nobody, so restore the store's scheduler with it. Facts made
// after the snapshot remain, empty.
func (s *Store) Restore(snap *Snapshot) {
	refill(&s.generations, snap.generations)
	refill(&s.free, snap.free)
	for number, c := range s.columns {
		h := c.head()
		if number >= len(snap.columns) {
			c.reset()
			h.dirty, h.followers = true, nil
			continue
		}
		if saved := snap.columns[number]; h.dirty || h.saved != saved {
			saved.restore()
			h.saved, h.dirty = saved, false
		}
		refill(&h.followers, snap.followers[number])
	}
	s.watcher.restore(snap)
}

func (w *Watcher) restore(snap *Snapshot) {
	for i, p := range w.planes {
		p.bits = p.bits[:0]
		if i < len(snap.planes) {
			refill(&p.bits, snap.planes[i])
		}
	}
	w.fit()
	refill(&w.links, snap.links)
	refill(&w.following, snap.following)
	w.freeLink = snap.freeLink
}
