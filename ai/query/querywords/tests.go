package querywords

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree/treefile"
)

func addTests(r *treefile.Registry) {
	r.TestWith("distance", "The tiles to a place, in a straight line.", func(a treefile.Args) (query.Test, error) {
		return query.Distance(a.Anchor("to")), nil
	}, anchor("to"))
	r.TestWith("dot", "1 straight ahead of a place, by the way it faces itself; 0 to the side; -1 behind.", func(a treefile.Args) (query.Test, error) {
		return query.Dot(a.Anchor("from")), nil
	}, anchor("from"))
	r.Test("random", "A number from 0 to 1.", query.Random())
	r.TestWith("between", "Another test's answer is from low to high.", func(a treefile.Args) (query.Test, error) {
		low, high := a.Number("low"), a.Number("high")
		return query.Judged(a.Label(), a.Test("test"), func(_ fact.ID, answer float32) bool { return low <= answer && answer <= high }), nil
	}, treefile.Test("test"), treefile.Number("low"), treefile.Number("high"))
	r.TestWith("is", "The item is that very thing.", func(a treefile.Args) (query.Test, error) {
		thing := a.Thing("thing")
		return query.NewTest(a.Label(), query.Low, func(c *query.Context, item query.Item) float32 {
			id, ok := thing.Peek(c.Agent)
			return query.YesNo(ok && id == item.Thing)
		}), nil
	}, treefile.Thing("thing"))
}

func addPreferences(r *treefile.Registry) {
	for _, p := range []struct {
		ofTest, ofPlace, testDoc, placeDoc string
		score                              func(query.Test) query.Score
	}{
		{"lowest", "near", "A low answer.", "A short way to a place, in a straight line.", query.Lowest},
		{"highest", "far_from", "A high answer.", "A long way from a place, in a straight line.", query.Highest},
	} {
		r.Preference(p.ofTest, p.testDoc, func(a treefile.Args) (query.Score, error) {
			return p.score(a.Test("test")), nil
		}, treefile.Test("test"))
		r.Preference(p.ofPlace, p.placeDoc, func(a treefile.Args) (query.Score, error) {
			return p.score(query.Distance(a.Anchor("place"))), nil
		}, anchor("place"))
	}
	r.Preference("squared", "Another preference, with the very best set further apart.", func(a treefile.Args) (query.Score, error) {
		return a.Preference("of").Squared(), nil
	}, treefile.Preference("of"))
}
