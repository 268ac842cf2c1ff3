package slot

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
)

// claim is one reason for an agent to hold a slot. It lasts until its branch
// ends, even if the slot is lost before that.
type claim struct {
	slot              fact.ID
	number            int32      // From 1, and unique among the agent's claims.
	seized            bool       // By game code rather than a branch.
	plugged, previous *tree.Tree // What it put in the socket, if anything, and what was there.
}

func (c claim) String() string { return c.slot.String() }

// stackClaims is how many claims an agent can have before changing them allocates.
const stackClaims = 4

// Using is the socket that a claim fills with its slot's subtree. The former
// plug returns when the claim ends, unless game code has plugged in another.
func (s *System) Using() *tree.SocketKey { return s.using }

// Claim is open while its slot exists, is enabled and has no other holder. Its
// slot is the one it holds, or else the first such slot in a query's result.
// The start of its branch takes the slot and any ending frees it; in a race the
// tree that is stepped first wins. A slot that is lost stops the branch softly.
func (s *System) Claim(key *query.Key) tree.Decorator {
	return s.claim(key.Name(), func(r fact.Reader) bool {
		return slices.ContainsFunc(key.Result().Get(r), func(item query.Item) bool { return s.usable(r, item.Thing) })
	}, func(agent fact.ID) fact.ID {
		for _, item := range key.Result().Peek(agent) {
			if s.freeFor(agent, item.Thing) {
				return item.Thing
			}
		}
		return fact.ID{}
	})
}

// ClaimNearest is [System.Claim] for the nearest free one of some slots. The list
// must follow from the facts that it reads, and is not kept.
func (s *System) ClaimNearest(name string, slots func(fact.Reader) []fact.ID) tree.Decorator {
	return s.claim(name, func(r fact.Reader) bool {
		return slices.ContainsFunc(slots(r), func(slot fact.ID) bool { return s.usable(r, slot) })
	}, func(agent fact.ID) (nearest fact.ID) {
		gap := func(slot fact.ID) float32 { return s.poses.Of(slot).Place.DistSq(s.poses.Of(agent).Place) }
		for _, slot := range slots(fact.Peeking(agent)) {
			if s.freeFor(agent, slot) && (nearest.IsZero() || gap(slot) < gap(nearest)) {
				nearest = slot
			}
		}
		return nearest
	})
}

// claim makes a decorator from whether any slot is to be had, and which to take.
func (s *System) claim(name string, anyFree func(fact.Reader) bool, choose func(agent fact.ID) fact.ID) tree.Decorator {
	const number = 0 // The word that holds its claim's number, or 0.
	return tree.CustomDecorator(tree.DecoratorSpec{
		Name: "claim " + name, Words: 1,
		Evaluate: func(c tree.Context) bool {
			r, claims := c.Reader(), s.claims.Peek(c.Agent())
			if i := find(claims, c.Load(number)); i >= 0 {
				holder, usable := s.watch(r, claims[i].slot)
				return usable && holder == r.Agent()
			}
			return anyFree(r)
		},
		Start: func(c tree.Context) {
			if slot := choose(c.Agent()); !slot.IsZero() {
				c.Store(number, s.record(c.Agent(), claim{slot: slot, plugged: s.details.Peek(slot).subtree}))
				s.setHolder(slot, c.Agent())
			}
		},
		End: func(c tree.Context, _ tree.Outcome) {
			held := c.Load(number)
			c.Store(number, 0)
			s.release(c.Agent(), held)
		},
	})
}

func (s *System) usable(r fact.Reader, slot fact.ID) bool {
	_, usable := s.watch(r, slot)
	return usable
}

// watch is freeFor that wakes the tree when the answer may have changed.
func (s *System) watch(r fact.Reader, slot fact.ID) (holder fact.ID, usable bool) {
	if enabled, _ := s.enabled.Of(r, slot); !enabled {
		return holder, false
	}
	holder, held := s.holder.Of(r, slot)
	return holder, !held || holder == r.Agent()
}

func (s *System) freeFor(agent, slot fact.ID) bool {
	holder, held := s.holder.Value(slot)
	return (!held || holder == agent) && s.enabled.Peek(slot)
}

// Seize gives a slot to a holder that needs no tree, such as the player, until
// [System.Release]. Whoever held it loses it.
func (s *System) Seize(holder, slot fact.ID) {
	if _, ok := s.details.Value(slot); !ok || !s.facts.Alive(holder) {
		return
	}
	if s.seizedClaim(holder, slot) == 0 {
		s.record(holder, claim{slot: slot, seized: true})
	}
	s.setHolder(slot, holder)
}

// Release undoes [System.Seize].
func (s *System) Release(holder, slot fact.ID) { s.release(holder, s.seizedClaim(holder, slot)) }

// seizedClaim returns the number of the claim that Seize made, or 0.
func (s *System) seizedClaim(holder, slot fact.ID) int32 {
	for _, c := range s.claims.Peek(holder) {
		if c.seized && c.slot == slot {
			return c.number
		}
	}
	return 0
}

func find(claims []claim, number int32) int {
	return slices.IndexFunc(claims, func(c claim) bool { return c.number == number })
}

// record adds a claim and plugs in its subtree.
func (s *System) record(agent fact.ID, c claim) (number int32) {
	claims := append(make([]claim, 0, stackClaims), s.claims.Peek(agent)...)
	for c.number = 1; find(claims, c.number) >= 0; {
		c.number++
	}
	if c.plugged != nil {
		c.previous = s.using.Current(agent)
		s.using.Plug(agent, c.plugged)
	}
	s.claims.Set(agent, append(claims, c))
	return c.number
}

// release ends a claim, if the agent has it. The slot stays held if another claim needs it.
func (s *System) release(agent fact.ID, number int32) {
	claims := append(make([]claim, 0, stackClaims), s.claims.Peek(agent)...)
	i := find(claims, number)
	if i < 0 {
		return
	}
	ended := claims[i]
	claims = slices.Delete(claims, i, i+1)
	if ended.plugged != nil {
		s.unplug(agent, ended, claims[i:])
	}
	s.claims.Set(agent, claims)
	if s.Holder(ended.slot) == agent && !slices.ContainsFunc(claims, func(c claim) bool { return c.slot == ended.slot }) {
		s.setHolder(ended.slot, fact.ID{})
	}
}

// unplug puts back what a claim found in the socket. If a later claim has
// plugged over it, that claim will put it back instead.
func (s *System) unplug(agent fact.ID, ended claim, later []claim) {
	for i := range later {
		if later[i].plugged != nil && later[i].previous == ended.plugged {
			later[i].previous = ended.previous
			return
		}
	}
	if s.using.Current(agent) == ended.plugged {
		s.using.Plug(agent, ended.previous)
	}
}
