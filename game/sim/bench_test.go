package sim_test

import (
	"fmt"
	"testing"

	"tiptoe/game/headless/bench"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// sizes runs a benchmark on matches that have been going for ten seconds. Its
// step runs a tick off the clock, since saving or hashing what has not changed is free.
func sizes(b *testing.B, measure func(b *testing.B, m *sim.Match, step func())) {
	for _, size := range []struct {
		level  string
		guards int
	}{{"fortress", 500}, {"city", 10_000}, {"city", 100_000}} {
		b.Run(fmt.Sprint(size.level, "/", size.guards), func(b *testing.B) {
			m, advance := match(b, size.level, size.guards, bench.Intruder)
			for m.Now < 600 {
				advance()
			}
			b.ReportAllocs()
			measure(b, m, func() {
				b.StopTimer()
				advance()
				b.StartTimer()
			})
		})
	}
}

func BenchmarkSnapshot(b *testing.B) {
	sizes(b, func(b *testing.B, m *sim.Match, step func()) {
		for b.Loop() {
			step()
			m.Snapshot()
		}
	})
}

func BenchmarkRestore(b *testing.B) {
	sizes(b, func(b *testing.B, m *sim.Match, step func()) {
		saved := m.Snapshot()
		for b.Loop() {
			step()
			saved.Restore()
		}
	})
}

func BenchmarkHash(b *testing.B) {
	sizes(b, func(b *testing.B, m *sim.Match, step func()) {
		for b.Loop() {
			step()
			m.Hash()
		}
	})
}

func BenchmarkSaveLevel(b *testing.B) {
	sizes(b, func(b *testing.B, m *sim.Match, _ func()) {
		for b.Loop() {
			levels.Marshal(m.Level())
		}
	})
}

func BenchmarkTickWithANoise(b *testing.B) {
	sizes(b, func(b *testing.B, m *sim.Match, _ func()) {
		for b.Loop() {
			guard, _ := m.Guards.View(int(m.Now) % m.Guards.Count())
			if _, err := m.Apply(sim.MakeNoise(guard.Place, 12)); err != nil {
				b.Fatal(err)
			}
			m.Step(sim.Controls{})
		}
	})
}
