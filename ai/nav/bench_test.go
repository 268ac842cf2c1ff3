package nav_test

import (
	"math"
	"strconv"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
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

// BenchmarkGathering times half a minute in which 10,000 agents run for one area and jam its doors.
func BenchmarkGathering(b *testing.B) {
	const agents, ticks = 10_000, 30 * fact.Second
	for b.Loop() {
		b.StopTimer()
		s := newTraffic(town(512), agents, nav.Config{})
		s.grid.Prepare(math.MaxInt32)
		b.StartTimer()
		s.gather(geom.V(256, 256), 40)
		s.run(ticks)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*agents)/float64(ticks), "ns/agent")
}
