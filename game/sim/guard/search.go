package guard

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/slot/slotwords"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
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

// Search is where hunters think the intruder could be: the beliefs of search parties, and the hiding places that were checked.
type Search struct {
	sys     *core.Systems
	facts   *facts
	roster  *Roster
	beliefs [beliefCount]belief
	// checkedAt is on a hiding place: when it was last looked into.
	checkedAt *fact.Key[fact.Tick]
}

func newSearch(v *Vocabulary, f *facts) *Search {
	s := &Search{sys: v.Sys, facts: f, roster: v.Roster, checkedAt: fact.New[fact.Tick](v.Sys.Facts, "checked_at")}
	core.Keep(v.Sys, &s.beliefs)
	slotwords.NeedsClaim(v.Timed(TimedTask{Name: "rummage", About: "Turns out the claimed hiding place.", Activity: view.Rummaging, Span: 15 * tenth, Faces: v.HeldPlace, Touches: true, Done: s.rummage}))
	return s
}

func (s *Search) rummage(id fact.ID) bool {
	place := s.sys.Slots.Held(id)
	if place.IsZero() {
		return false
	}
	s.checkedAt.Set(place, s.sys.Now)
	for _, target := range s.sys.Targets.Thieves {
		if target.TurnOut(place) {
			s.sys.Senses.Touched(id, target.Body())
			s.sys.Senses.Raise(id, 1)
		}
	}
	return true
}

// knows reports whether a belief starts from what this guard itself was told or saw.
func (s *Search) knows(id fact.ID, b *belief) bool {
	gap := s.facts.lastKnownAt.Peek(id) - b.since
	return b.count > 0 && s.facts.hunting.Peek(id) && max(gap, -gap) <= sameMoment &&
		s.facts.lastKnown.Peek(id).DistSq(b.origin.Center()) <= sameSighting*sameSighting
}

// beliefOf returns the belief of a guard's search party, or nil.
func (s *Search) beliefOf(id fact.ID) *belief {
	for i := range s.beliefs {
		if b := &s.beliefs[i]; slices.Contains(b.party[:], id) && s.knows(id, b) {
			return b
		}
	}
	return nil
}

// joinParty puts a guard near its last known place into the party that searches
// from there, starting one if need be. It returns nil if there is no room.
func (s *Search) joinParty(id fact.ID) *belief {
	place, known := s.facts.lastKnown.Value(id)
	if !known || s.sys.Place(id).DistSq(place) > 2*beliefRadius*beliefRadius {
		return nil
	}
	if b := s.beliefOf(id); b != nil {
		return b
	}
	stalest := &s.beliefs[0]
	for i := range s.beliefs {
		b := &s.beliefs[i]
		if s.knows(id, b) {
			return s.enlist(id, b)
		}
		if b.used < stalest.used {
			stalest = b
		}
	}
	if stalest.count > 0 && s.sys.Now < stalest.used+abandoned {
		return nil
	}
	stalest.start(s.sys.World, place.Cell(), s.facts.lastKnownAt.Peek(id))
	return s.enlist(id, stalest)
}

func (s *Search) enlist(id fact.ID, b *belief) *belief {
	for i, member := range b.party {
		if !s.knows(member, b) {
			b.party[i], b.used = id, s.sys.Now
			return b
		}
	}
	return nil
}

// update strikes what one member of each party can see from its belief.
func (s *Search) update() {
	turn := int(s.sys.Now % glanceEvery)
	for i := range s.beliefs {
		b := &s.beliefs[i]
		if turn >= partySize || b.party[turn].IsZero() || !s.knows(b.party[turn], b) {
			continue
		}
		b.used = s.sys.Now
		id := b.party[turn]
		sensor, _ := s.sys.Senses.View(s.roster.record(id).eye)
		b.clear(sensor.Eye.Place.Cell(), min(beliefRadius, int(sensor.Cone.Range())), s.sys.Now, func(c geom.Cell) bool { return s.seesFloor(&sensor, c.Center()) })
	}
}

// seesFloor reports whether a sensor would see an intruder who stood at a place.
func (s *Search) seesFloor(sensor *sense.View, place geom.Vec) bool {
	eye := sensor.Eye.Place
	return sensor.Cone.Contains(sensor.Eye, place) && s.sys.World.Clear(eye, place) && !inFarDark(s.sys.World, eye, sensor.Cone, place)
}

// Beliefs visits each cell of an area where a search party thinks the intruder could be.
func (s *Search) Beliefs(area geom.Rect, visit func(cell geom.Cell, weight float32)) {
	for i := range s.beliefs {
		b := &s.beliefs[i]
		if s.sys.Now >= b.used+abandoned {
			continue
		}
		for _, index := range b.possible(s.sys.Now) {
			if cell := b.cell(int(index)); area.Contains(cell.Center()) {
				visit(cell, b.weight(cell, s.sys.Now))
			}
		}
	}
}
