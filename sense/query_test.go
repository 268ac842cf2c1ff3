package sense_test

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/sense"
)

// lineUp is a guard who sees one thief and a friend, and remembers another thief.
type lineUp struct {
	*scene
	context                  *query.Context
	seen, remembered, friend query.Item
}

func newLineUp(t *testing.T) lineUp {
	s := openScene(t)
	guard := s.guard(geom.Vec{}, eyes())
	seen, remembered, friend := s.thief(geom.V(2, 0)), s.thief(geom.V(3, 0)), s.thief(geom.V(4, 0))
	s.SetTeam(friend, guards)
	s.MakeNoise(sense.Noise{Source: seen})
	s.run(1)
	s.move(remembered, geom.V(-30, 0))
	s.run(1)
	s.move(seen, geom.V(5, 1))
	return lineUp{
		scene: s, context: &query.Context{Agent: guard},
		seen:       query.Item{Thing: seen, Place: geom.V(5, 1)},
		remembered: query.Item{Thing: remembered, Place: geom.V(3, 0)},
		friend:     query.Item{Thing: friend, Place: geom.V(4, 0)},
	}
}

func TestAnchorsGiveEachHostileOnceWhereItIsKnownToBe(t *testing.T) {
	l := newLineUp(t)
	expectList(t, "active", l.context.Places(l.ActiveHostiles()), l.seen)
	expectList(t, "remembered", l.context.Places(l.RememberedHostiles()), l.seen, l.remembered)
}

func TestTheGeneratorGivesLivePlacesForActiveThingsAndTracesForTheRest(t *testing.T) {
	l := newLineUp(t)
	generate := func(f sense.Filter) []query.Item { return l.Sight.Generator(f).Generate(l.context, nil) }
	expectList(t, "all", generate(sense.Filter{}), l.seen, l.remembered, l.friend)
	expectList(t, "active", generate(sense.Filter{Active: true}), l.seen, l.friend)
	expectList(t, "hostile", generate(sense.Filter{Who: sense.Hostile}), l.seen, l.remembered)
}

func TestPerceivesAnswersForThingsAndNotForPoints(t *testing.T) {
	l := newLineUp(t)
	items := []query.Item{l.seen, l.remembered, {Thing: l.context.Agent}, {Place: l.seen.Place}}
	answers := l.Sight.Perceives(sense.Filter{Active: true}).Answer(l.context, items, nil)
	expectList(t, "things", answers[:3], 1, 0, 0)
	expect(t, "a point is answered", query.Answered(answers[3]), false)
}
