package nav_test

import (
	"math"
	"strconv"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/nav"
)

// BenchmarkPatrols times one tick of agents who walk legs of 8 to 30 tiles, with 25 floor tiles each.
func BenchmarkPatrols(b *testing.B) {
	for _, agents := range []int{1000, 10_000, 100_000} {
		b.Run(strconv.Itoa(agents), func(b *testing.B) {
			s := newTraffic(town(int(math.Sqrt(float64(agents)*31))), agents, nav.Config{})
			s.grid.Prepare(math.MaxInt32)
			s.longest = 30
			s.sendAll()
			s.run(10 * fact.Second)
			b.ReportAllocs()
			for b.Loop() {
				s.run(1)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*agents), "ns/agent")
		})
	}
}
