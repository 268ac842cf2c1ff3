package slot

// Snapshot is where the slots are. Everything else about them is in facts, and
// belongs to the store's snapshot.
type Snapshot struct{ listings []listing }

// slotIndex is every offer's slots by place.
type slotIndex struct {
	offers []*Offer
	saved  *Snapshot // Nil if a slot has come, gone or moved since.
}

func (x *slotIndex) list(l listing) {
	l.offer.add(l)
	x.saved = nil
}

func (x *slotIndex) unlist(l listing) {
	l.offer.remove(l)
	x.saved = nil
}

// Snapshot returns the system's present state. It costs nothing unless a slot
// has been added, moved or removed since the last.
func (s *System) Snapshot() *Snapshot {
	if s.saved == nil {
		s.saved = &Snapshot{}
		for _, offer := range s.offers {
			for _, listings := range offer.buckets {
				s.saved.listings = append(s.saved.listings, listings...)
			}
		}
	}
	return s.saved
}

// Restore puts back a snapshot of this system, which stays usable. Restore the
// store, the poses and the scheduler with it.
func (s *System) Restore(snap *Snapshot) {
	if s.saved == snap {
		return
	}
	for _, offer := range s.offers {
		clear(offer.buckets)
	}
	for _, l := range snap.listings {
		l.offer.add(l)
	}
	s.saved = snap
}
