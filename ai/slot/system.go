package slot

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/tree"
)

// System keeps the slots of one store. Calls about a thing that is gone, or
// that is no slot, do nothing.
type System struct {
	facts    *fact.Store
	poses    *pose.Table
	using    *tree.SocketKey
	onChange []func(Change)
	slotIndex

	details *fact.Key[details]  // On a slot.
	enabled *fact.Key[bool]     // On a slot.
	holder  *fact.Key[fact.ID]  // On a slot that is held.
	owned   *fact.List[fact.ID] // On an object: its slots.
	claims  *fact.List[claim]   // On an agent, oldest first.
}

type details struct {
	object  fact.ID
	offer   *Offer
	subtree *tree.Tree
	place   geom.Vec // Where its offer lists it.
}

func (d details) String() string { return d.offer.name + " of " + d.object.String() }

// New returns a system with no slots.
func New(facts *fact.Store, poses *pose.Table, scheduler *tree.Scheduler) *System {
	s := &System{
		facts: facts, poses: poses,
		using:   tree.NewSocket(scheduler, "using"),
		details: fact.New[details](facts, "slot"),
		enabled: fact.New[bool](facts, "slot enabled"),
		holder:  fact.New[fact.ID](facts, "slot holder"),
		owned:   fact.NewList[fact.ID](facts, "slots"),
		claims:  fact.NewList[claim](facts, "claims"),
	}
	facts.OnRemove(s.forget)
	return s
}

// Offer adds a kind of use, such as "armory". Its slots start with the given
// subtree, which may be nil.
func (s *System) Offer(name string, subtree *tree.Tree) *Offer {
	offer := &Offer{name: name, subtree: subtree, buckets: map[geom.Cell][]listing{}}
	s.offers = append(s.offers, offer)
	return offer
}

// Offers lists the offers in the order they were added. The caller must not change the list.
func (s *System) Offers() []*Offer { return s.offers }

// Add makes an enabled slot, which is removed when its object is. With the zero
// object it stands alone. With one that is gone, Add returns the zero ID.
func (s *System) Add(object fact.ID, offer *Offer, at pose.Pose) fact.ID {
	if !object.IsZero() && !s.facts.Alive(object) {
		return fact.ID{}
	}
	slot := s.facts.Spawn()
	s.poses.Set(slot, at)
	s.details.Set(slot, details{object, offer, offer.subtree, at.Place})
	s.enabled.Set(slot, true)
	s.owned.Set(object, append(s.owned.Peek(object), slot))
	s.list(listing{slot, offer, at.Place})
	return slot
}

// Move gives a slot another pose. Queries miss a slot that is moved in any other way.
func (s *System) Move(slot fact.ID, to pose.Pose) {
	if d, ok := s.details.Value(slot); ok {
		s.unlist(listing{slot, d.offer, d.place})
		s.list(listing{slot, d.offer, to.Place})
		s.poses.Set(slot, to)
		d.place = to.Place
		s.details.Set(slot, d)
	}
}

// SetSubtree changes what later claims of a slot plug in. It may be nil.
func (s *System) SetSubtree(slot fact.ID, subtree *tree.Tree) {
	if d, ok := s.details.Value(slot); ok {
		d.subtree = subtree
		s.details.Set(slot, d)
	}
}

// SetEnabled opens or closes a slot. Closing it asks its holder's branch to stop.
func (s *System) SetEnabled(slot fact.ID, enabled bool) {
	if _, ok := s.details.Value(slot); ok {
		s.enabled.Set(slot, enabled)
	}
}

// forget tidies up after a thing, which may be a holder, an object and a slot all at once.
func (s *System) forget(id fact.ID) {
	for _, c := range slices.Clone(s.claims.Peek(id)) {
		s.release(id, c.number)
	}
	for _, slot := range slices.Clone(s.owned.Peek(id)) {
		s.facts.Remove(slot)
	}
	if d, ok := s.details.Value(id); ok {
		s.setHolder(id, fact.ID{})
		s.unlist(listing{id, d.offer, d.place})
		siblings := slices.Clone(s.owned.Peek(d.object))
		s.owned.Set(d.object, slices.DeleteFunc(siblings, func(slot fact.ID) bool { return slot == id }))
	}
}
