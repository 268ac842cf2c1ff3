package query

import (
	"cmp"
	"math"
	"slices"
)

// runWork is what a run is charged before its items.
const runWork = 8

// runner carries out one query at a time, in buffers that it keeps.
type runner struct {
	Context
	items   []Item // Those that no filter has dropped.
	answers []float32
	ranks   []rank // One for each item, once they are filtered.
	picked  []Item
	tracer  *tracer // Nil unless this run is traced.
}

type rank struct {
	item  int32
	total float32
}

// run returns the picked items, which are good until the next run.
func (r *runner) run(q *Query) (picked []Item, generated int) {
	r.work, r.anchors, r.items = runWork, r.anchors[:0], r.items[:0]
	for _, g := range q.generators {
		r.items = g.Generate(&r.Context, r.items)
	}
	generated = len(r.items)
	r.work += generated
	r.tracer.generated(r.items)
	for i := 0; i < len(q.filters) && len(r.items) > 0; i++ {
		r.filter(&q.filters[i])
	}
	if len(r.items) == 0 {
		return nil, generated
	}
	r.ranks = r.ranks[:0]
	for i := range r.items {
		r.ranks = append(r.ranks, rank{item: int32(i)})
	}
	for i := range q.scores {
		r.score(&q.scores[i])
	}
	r.picked = r.picked[:0]
	for _, winner := range r.pick(q) {
		r.picked = append(r.picked, r.items[winner.item])
		r.tracer.picked(int(winner.item))
	}
	return r.picked, generated
}

// ask returns one answer for each remaining item.
func (r *runner) ask(test Test) []float32 {
	r.Spend(len(r.items) * int(test.Cost()))
	r.answers = test.Answer(&r.Context, r.items, r.answers[:0])
	if len(r.answers) != len(r.items) {
		r.answers = appendNoAnswers(r.answers[:0], len(r.items))
	}
	return r.answers
}

func (r *runner) filter(f *filter) {
	answers, kept := r.ask(f.test), r.items[:0]
	r.tracer.filtered(f, answers)
	for i, value := range answers {
		if f.keeps(value) {
			kept = append(kept, r.items[i])
		}
	}
	r.items = kept
}

func (r *runner) score(s *Score) {
	answers := r.ask(s.test)
	span := scaleOf(answers)
	r.tracer.scored(s, answers, span)
	for i, value := range answers {
		r.ranks[i].total += s.points(value, span)
	}
}

func (r *runner) pick(q *Query) []rank {
	top := topCount(len(r.ranks), q.topShare)
	if top == 1 && !q.pickAll {
		best := 0
		for i, other := range r.ranks {
			if other.total > r.ranks[best].total {
				best = i
			}
		}
		return r.ranks[best : best+1]
	}
	slices.SortFunc(r.ranks, func(a, b rank) int {
		return cmp.Or(cmp.Compare(b.total, a.total), cmp.Compare(a.item, b.item))
	})
	if q.pickAll {
		return r.ranks
	}
	return r.ranks[r.Dice.Intn(top):][:1]
}

// topCount rounds a share of n up. As a float32, 0.1 is a little over a tenth,
// which must not make a tenth of 10 into 2.
func topCount(n int, share float32) int {
	const slack = 1 - 1e-6
	return max(1, int(math.Ceil(float64(n)*float64(share)*slack)))
}
