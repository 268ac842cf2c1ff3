package query_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
)

func TestATraceGivesTheFateOfEveryItem(t *testing.T) {
	r := newRig(t, query.Config{})
	key := r.Define("spot", numbers(5).AtLeast(table(0, 1, query.NoAnswer(), 1, 1), 1).
		Score(query.Highest(query.Distance(query.Self())), query.Lowest(table(0, 2, 0, 4, query.NoAnswer())).Weight(2)))
	r.rerun(key)
	expect(t, "traces before asking for them", len(r.Traces(r.agent)), 0)
	r.SetTracing(r.agent, true)
	r.rerun(key)
	expect(t, "the trace", r.Traces(r.agent)[0].String(), `spot
  (0.0, 0.0) dropped by table at least 1
> (1.0, 0.0) scores 2.00; distance to self 1.00 gives 0.00; table 2.00 gives 2.00
  (2.0, 0.0) dropped by table at least 1 (no answer)
  (3.0, 0.0) scores 0.67; distance to self 3.00 gives 0.67; table 4.00 gives 0.00
  (4.0, 0.0) scores 1.00; distance to self 4.00 gives 1.00; table has no answer
`)
	r.SetTracing(r.agent, false)
	expect(t, "traces afterwards", len(r.Traces(r.agent)), 0)
}

func TestATraceNamesItsFirstAndLatestRunAndOutlivesARestore(t *testing.T) {
	r := newRig(t, query.Config{})
	key, start := r.define(whileWest()), r.Snapshot()
	r.SetTracing(r.agent, true)
	r.rerun(key)
	r.rerun(key)
	kept := r.Traces(r.agent)
	r.poses.Rows[0].Place.X = 1
	r.rerun(key)
	expect(t, "the kept trace's first run", kept[0].Since, 1)
	expect(t, "the kept trace's latest run", kept[0].Tick, 2)
	expect(t, "the new trace's tick", r.Traces(r.agent)[0].Since, 3)
	r.Restore(r.Snapshot())
	expect(t, "traces from the past", len(r.Traces(r.agent)), 1)
	r.Restore(start)
	expect(t, "traces from the future", len(r.Traces(r.agent)), 0)
	r.rerun(key)
	expect(t, "traces after another run", len(r.Traces(r.agent)), 1)
}

func TestARestoredRunRepeatsTracedOrNotAndPolledOrNot(t *testing.T) {
	r := newRig(t, query.Config{Seed: 3, Budget: 150})
	key := r.define(numbers(6).AtLeast(query.Random(), 0.7).Score(query.Highest(query.Random())).PickAmongTop(0.6).Lifetime(4))
	for i := range 30 {
		r.attach(r.spawn(0, 0), tree.Forever(tree.Succeed(tree.Timeout(fact.Tick(2+i%6), key.Task())), tree.Wait(fact.Tick(i%4))))
	}
	play := func() string {
		var log strings.Builder
		for range 60 {
			r.tick(1)
			for i := range r.facts.Len() {
				fmt.Fprint(&log, key.Result().Peek(r.facts.At(i)))
			}
			fmt.Fprintln(&log, r.Stats())
		}
		return log.String()
	}
	play()
	facts, trees, queries, now := r.facts.Snapshot(), r.trees.Snapshot(), r.Snapshot(), r.now
	expect(t, "requests are waiting", r.Stats().Waiting > 0, true)
	want := play()
	for round := range 2 {
		r.facts.Restore(facts)
		r.trees.Restore(trees)
		r.Restore(queries)
		r.now = now
		r.trees.SetPolling(round == 1)
		r.SetTracing(r.facts.At(5+round), true)
		expect(t, "the same run", play() == want, true)
	}
}
