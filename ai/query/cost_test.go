package query_test

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/query"
)

// rush returns a function in which every agent asks a 24-item query at once.
func rush(t testing.TB, agents int) (*rig, func()) {
	r, threat := newRig(t, query.Config{}), query.Point(geom.V(50, 50))
	key := r.define(query.From(query.Donut{Inner: 2, Outer: 6, Rings: 3, Points: 8}).
		AtLeast(query.Dot(query.Self()), -0.8).
		Score(query.Highest(query.Distance(threat)), query.Lowest(query.Distance(query.Self())).Weight(0.5)).
		Lifetime(2))
	for i := 1; i < agents; i++ {
		r.spawn(float32(i%100), float32(i/100))
	}
	return r, func() {
		for i := range agents {
			r.Request(r.facts.At(i), key)
		}
		for r.Stats().Waiting > 0 {
			r.tick(1)
		}
	}
}

func TestTenThousandAgentsAreServedWithoutAllocating(t *testing.T) {
	r, everyoneAsks := rush(t, 10_000)
	everyoneAsks()
	expect(t, "runs", r.Stats().Runs, 10_000)
	expect(t, "ticks", int64(r.now), r.Stats().Work/query.DefaultBudget+1)
	expect(t, "allocations", testing.AllocsPerRun(3, everyoneAsks), 0)
}

func BenchmarkQuery(b *testing.B) {
	const agents = 10_000
	_, everyoneAsks := rush(b, agents)
	for b.Loop() {
		everyoneAsks()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/agents, "ns/run")
}
