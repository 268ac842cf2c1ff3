package slot

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

// Change is a slot being taken or freed.
type Change struct {
	Slot, Holder fact.ID
	Taken        bool
}

// OnChange adds a hook that hears of each slot that is taken, and once of its
// being freed, also when that is by the removal of the slot or its holder.
func (s *System) OnChange(hook func(Change)) { s.onChange = append(s.onChange, hook) }

func (s *System) setHolder(slot, holder fact.ID) {
	previous := s.Holder(slot)
	if previous == holder {
		return
	}
	if holder.IsZero() {
		s.holder.Remove(slot)
	} else {
		s.holder.Set(slot, holder)
	}
	for _, change := range [...]Change{{slot, previous, false}, {slot, holder, true}} {
		for i := 0; i < len(s.onChange) && !change.Holder.IsZero(); i++ {
			s.onChange[i](change)
		}
	}
}

// Holder returns who holds a slot, or the zero ID.
func (s *System) Holder(slot fact.ID) fact.ID { return s.holder.Peek(slot) }

// Held returns the slot that an agent holds, or the zero ID. Of several it
// gives the one claimed last.
func (s *System) Held(agent fact.ID) fact.ID {
	if !s.facts.Alive(agent) {
		return fact.ID{}
	}
	return s.WatchHeld(fact.Peeking(agent))
}

// WatchHeld is [System.Held] for a condition.
func (s *System) WatchHeld(r fact.Reader) fact.ID {
	for _, c := range slices.Backward(s.claims.Get(r)) {
		if holder, _ := s.holder.Of(r, c.slot); holder == r.Agent() {
			return c.slot
		}
	}
	return fact.ID{}
}

// Info describes a slot.
type Info struct {
	Slot, Object, Holder fact.ID
	Offer                *Offer
	Pose                 pose.Pose
	Enabled              bool
}

// Info describes a slot, and reports whether it is one.
func (s *System) Info(slot fact.ID) (Info, bool) {
	d, ok := s.details.Value(slot)
	if !ok {
		return Info{}, false
	}
	return Info{slot, d.object, s.Holder(slot), d.offer, s.poses.Of(slot), s.enabled.Peek(slot)}, true
}

// In appends the slots in an area, in order of index.
func (s *System) In(area geom.Rect, dst []Info) []Info {
	start := len(dst)
	for _, offer := range s.offers {
		offer.visit(area, func(l listing) {
			if info, ok := s.Info(l.slot); ok {
				dst = append(dst, info)
			}
		})
	}
	slices.SortFunc(dst[start:], func(a, b Info) int { return cmp.Compare(a.Slot.Index(), b.Slot.Index()) })
	return dst
}
