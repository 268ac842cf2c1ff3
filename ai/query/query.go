package query

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tiptoe/ai/fact"
)

// Query is a recipe: generate, filter, score, pick. Start with [From] and hand
// the result to [System.Define]. Each method returns a new Query, so one can be
// the start of several.
type Query struct {
	generators []Generator
	filters    []filter // By rising cost, then as written.
	scores     []Score
	pickAll    bool
	topShare   float32
	lifetime   fact.Tick
}

// filter keeps the items whose answer is from low to high. NaN never is.
type filter struct {
	label     string
	test      Test
	low, high float32
	negated   bool // Keeps the answers outside the range instead.
}

// From starts a query over the items of all the generators, in order.
func From(generators ...Generator) Query {
	var q Query
	for _, g := range generators {
		q.generators = append(q.generators, Precomputed(g))
	}
	return q
}

// Between keeps the items whose answer is from low to high, both included.
// Like every filter, it drops those with no answer.
func (q Query) Between(test Test, low, high float32) Query {
	return q.with(filter{label: fmt.Sprintf("%s from %g to %g", test.Name(), low, high), test: test, low: low, high: high})
}

// AtLeast keeps the items whose answer is low or more.
func (q Query) AtLeast(test Test, low float32) Query {
	return q.with(filter{label: fmt.Sprintf("%s at least %g", test.Name(), low), test: test, low: low, high: float32(math.Inf(1))})
}

// AtMost keeps the items whose answer is high or less.
func (q Query) AtMost(test Test, high float32) Query {
	return q.with(filter{label: fmt.Sprintf("%s at most %g", test.Name(), high), test: test, low: float32(math.Inf(-1)), high: high})
}

// Require keeps the items to which a test says yes: any number but 0.
func (q Query) Require(test Test) Query {
	return q.with(filter{label: "require " + test.Name(), test: test, negated: true})
}

// Reject keeps the items to which a test says no: 0.
func (q Query) Reject(test Test) Query {
	return q.with(filter{label: "reject " + test.Name(), test: test})
}

func (q Query) with(f filter) Query {
	q.filters = append(slices.Clip(q.filters), f)
	slices.SortStableFunc(q.filters, func(a, b filter) int { return cmp.Compare(a.test.Cost(), b.test.Cost()) })
	return q
}

func (f *filter) keeps(value float32) bool {
	if f.negated {
		return value < f.low || value > f.high
	}
	return value >= f.low && value <= f.high
}

// Score ranks the items that pass the filters by the sum of scores. Items that
// tie stay in the order they were generated.
func (q Query) Score(scores ...Score) Query {
	q.scores = append(slices.Clip(q.scores), scores...)
	return q
}

// PickAmongTop picks one item at random from the best share of them, from 0 to
// 1, rounded up to at least one. By default a query picks the best item.
func (q Query) PickAmongTop(share float32) Query {
	q.pickAll, q.topShare = false, 0
	if share > 0 {
		q.topShare = min(share, 1)
	}
	return q
}

// PickAll picks every item that passes the filters, best first.
func (q Query) PickAll() Query {
	q.pickAll = true
	return q
}

// Lifetime removes a result that many ticks after the latest run that gave it.
// By default, or with 0, a result stays until the next run.
func (q Query) Lifetime(ticks fact.Tick) Query {
	q.lifetime = ticks
	return q
}
