package timeline_test

import (
	"testing"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

func BenchmarkSeek(b *testing.B) {
	line := open("fortress", levels.OwnGuards, sim.Practice)
	tour := pilot.NewTour(line.Match())
	for line.End() < 5*60*fact.Second {
		line.Step(tour.Controls())
	}
	var slowest float64
	for tick := fact.Tick(0); b.Loop(); tick += 7919 {
		started := b.Elapsed()
		line.Seek(tick % line.End())
		slowest = max(slowest, (b.Elapsed() - started).Seconds())
	}
	b.ReportMetric(slowest*1e3, "worst-ms")
}

// BenchmarkUpdates steps a huge match as the window does, with its snapshots and hashes, and reports the slowest steps.
func BenchmarkUpdates(b *testing.B) {
	line := open("city", 100_000, sim.Practice)
	tour := pilot.NewTour(line.Match())
	line.Step(tour.Controls()) // The first snapshot is part of loading.
	var slowest, withSnapshot time.Duration
	for b.Loop() {
		started := b.Elapsed()
		line.Step(tour.Controls())
		took := b.Elapsed() - started
		if slowest = max(slowest, took); line.End()%(5*fact.Second) == 0 {
			withSnapshot = max(withSnapshot, took)
		}
	}
	b.ReportMetric(slowest.Seconds()*1e3, "worst-ms")
	b.ReportMetric(withSnapshot.Seconds()*1e3, "snapshot-ms")
}
