package guard

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

const (
	// At most beliefCount parties of partySize search by belief. Other hunters sweep.
	beliefCount, partySize = 6, 12
	// Two reports are of one sighting if they are this near in place and time.
	sameSighting = 4
	sameMoment   = 3 * fact.Second
	// glanceEvery is how often a searcher's view is struck from its party's belief.
	glanceEvery = 2 * partySize
	// abandoned is how long a belief must go unused before another replaces it.
	abandoned = 2 * fact.Second
)

// knows reports whether a belief starts from what this guard itself was told or saw.
func (g *Garrison) knows(id fact.ID, b *belief) bool {
	gap := g.facts.lastKnownAt.Peek(id) - b.since
	return b.count > 0 && g.facts.hunting.Peek(id) && max(gap, -gap) <= sameMoment &&
		g.facts.lastKnown.Peek(id).DistSq(b.origin.Center()) <= sameSighting*sameSighting
}

// beliefOf returns the belief of a guard's search party, or nil.
func (g *Garrison) beliefOf(id fact.ID) *belief {
	for i := range g.beliefs {
		if b := &g.beliefs[i]; slices.Contains(b.party[:], id) && g.knows(id, b) {
			return b
		}
	}
	return nil
}

// joinParty puts a guard near its last known place into the party that searches
// from there, starting one if need be. It returns nil if there is no room.
func (g *Garrison) joinParty(id fact.ID) *belief {
	place, known := g.facts.lastKnown.Value(id)
	if !known || g.Place(id).DistSq(place) > 2*beliefRadius*beliefRadius {
		return nil
	}
	if b := g.beliefOf(id); b != nil {
		return b
	}
	stalest := &g.beliefs[0]
	for i := range g.beliefs {
		b := &g.beliefs[i]
		if g.knows(id, b) {
			return g.enlist(id, b)
		}
		if b.used < stalest.used {
			stalest = b
		}
	}
	if stalest.count > 0 && g.Now < stalest.used+abandoned {
		return nil
	}
	stalest.start(g.World, place.Cell(), g.facts.lastKnownAt.Peek(id))
	return g.enlist(id, stalest)
}

func (g *Garrison) enlist(id fact.ID, b *belief) *belief {
	for i, member := range b.party {
		if !g.knows(member, b) {
			b.party[i], b.used = id, g.Now
			return b
		}
	}
	return nil
}

// clearBeliefs strikes what one member of each party can see from its belief.
func (g *Garrison) clearBeliefs() {
	turn := int(g.Now % glanceEvery)
	for i := range g.beliefs {
		b := &g.beliefs[i]
		if turn >= partySize || b.party[turn].IsZero() || !g.knows(b.party[turn], b) {
			continue
		}
		b.used = g.Now
		id := b.party[turn]
		view, _ := g.Senses.View(g.record(id).sensor)
		b.clear(view.Eye.Place.Cell(), min(beliefRadius, int(view.Cone.Range())), g.Now, func(c geom.Cell) bool { return g.seesFloor(&view, c.Center()) })
	}
}

// seesFloor reports whether a sensor would see an intruder who stood at a place.
func (g *Garrison) seesFloor(view *sense.View, place geom.Vec) bool {
	eye := view.Eye.Place
	return view.Cone.Contains(view.Eye, place) && g.World.Clear(eye, place) && !g.inFarDark(eye, view.Cone, place)
}

// Beliefs visits each cell of an area where a search party thinks the intruder could be.
func (g *Garrison) Beliefs(area geom.Rect, visit func(cell geom.Cell, weight float32)) {
	for i := range g.beliefs {
		b := &g.beliefs[i]
		if g.Now >= b.used+abandoned {
			continue
		}
		for _, index := range b.possible(g.Now) {
			if cell := b.cell(int(index)); area.Contains(cell.Center()) {
				visit(cell, b.weight(cell, g.Now))
			}
		}
	}
}
