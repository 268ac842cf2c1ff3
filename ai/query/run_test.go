package query_test

import (
	"fmt"
	"math"
	"testing"

	"tiptoe/ai/query"
)

func TestFiltersAreInclusiveAndDropWhatHasNoAnswer(t *testing.T) {
	r, all := newRig(t, query.Config{}), numbers(5).PickAll()
	test := table(0, 1, 2, 3, query.NoAnswer())
	r.expectPicks(all.AtLeast(test, 2), 2, 3)
	r.expectPicks(all.AtMost(test, 1), 0, 1)
	r.expectPicks(all.Between(test, 1, 2), 1, 2)
	r.expectPicks(all.Require(test), 1, 2, 3)
	r.expectPicks(all.Reject(test), 0)
}

func TestCheapFiltersRunFirstAndEachTestSeesOnlySurvivors(t *testing.T) {
	r, asked := newRig(t, query.Config{}), ""
	dropFirst := func(name string, cost query.Cost) query.Test {
		return query.WithCost(cost, query.NewBatchTest(name, func(_ *query.Context, items []query.Item, dst []float32) []float32 {
			asked += fmt.Sprint(name, len(items), " ")
			for i := range items {
				dst = append(dst, float32(i))
			}
			return dst
		}))
	}
	r.run(numbers(6).Score(query.Lowest(dropFirst("score", query.Low))).
		Require(dropFirst("high", query.High)).Require(dropFirst("a", query.Low)).
		Require(dropFirst("medium", query.Medium)).Require(dropFirst("b", query.Low)))
	expect(t, "asked", asked, "a6 b5 medium4 high3 score2 ")
}

func TestAQueryCanBeTheStartOfSeveral(t *testing.T) {
	r, test := newRig(t, query.Config{}), table(0, 1, 2)
	base := numbers(3).AtLeast(test, 0).AtLeast(test, 0).AtLeast(test, 0)
	high, low := base.AtLeast(test, 2), base.AtMost(test, 0)
	r.expectPicks(high, 2)
	r.expectPicks(low, 0)
}

func TestScoresAreScaledFlippedSquaredWeightedAndAdded(t *testing.T) {
	r, test := newRig(t, query.Config{}), table(10, 20, 50, query.NoAnswer(), 1000)
	r.SetTracing(r.agent, true)
	for want, scores := range map[string][]query.Score{
		"[0 0.25 1 0]":   {query.Highest(test)},
		"[1 0.75 0 0]":   {query.Lowest(test)},
		"[16 9 0 0]":     {query.Lowest(test).Weight(16).Squared()},
		"[2 1.75 1 0]":   {query.Highest(test), query.Lowest(test).Weight(2)},
		"[0 0 0 0]":      {query.Lowest(table(7, 7, 7, query.NoAnswer()))},
		"[0 1 0.5 0.5]":  {query.Highest(table(float32(math.Inf(-1)), float32(math.Inf(1)), 1, 2))},
		"[0 -0.25 -1 0]": {query.Highest(test).Weight(-1)},
	} {
		r.run(numbers(5).Reject(table(0, 0, 0, 0, 1)).Score(scores...))
		var totals []float32
		for _, item := range r.Traces(r.agent)[r.defined-1].Items[:4] {
			totals = append(totals, item.Total)
		}
		expect(t, "totals", fmt.Sprint(totals), want)
	}
}

func TestTiesKeepTheOrderOfGeneration(t *testing.T) {
	r, score := newRig(t, query.Config{}), query.Highest(table(1, 5, 1, 5, 3))
	r.expectPicks(numbers(5), 0)
	r.expectPicks(numbers(5).Score(score), 1)
	r.expectPicks(numbers(5).Score(score).PickAll(), 1, 3, 4, 0, 2)
}

func TestAPickAmongTheTopIsUniformOverItsShare(t *testing.T) {
	for share, top := range map[float32]int{-1: 1, 0: 1, 0.1: 1, 0.11: 2, 0.3: 3, 1: 10, 7: 10, query.NoAnswer(): 1} {
		r := newRig(t, query.Config{})
		key := r.define(numbers(10).Score(query.Highest(query.Distance(query.Self()))).PickAmongTop(share))
		var counts [10]int
		for range 300 * top {
			counts[9-int(r.rerun(key)[0].Place.X)]++
		}
		for rank, count := range counts {
			if rank < top && (count < 240 || count > 360) || rank >= top && count > 0 {
				t.Fatalf("a share of %v picks %v", share, counts)
			}
		}
	}
}
