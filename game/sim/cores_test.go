package sim_test

import (
	"testing"

	"tiptoe/game/sim"
	"tiptoe/game/sim/core"
	"tiptoe/levels"
)

// crowdedCity starts a city with more guards than one core takes at a time, or than one wave holds.
func crowdedCity(t *testing.T, options sim.Options, workers int) *sim.Match {
	t.Helper()
	level, err := levels.Open("city", levels.Options{Seed: 3, Guards: 3*core.Wave + 100})
	if err != nil {
		t.Fatal(err)
	}
	options.Mode = sim.Practice
	m, err := sim.New(level, options)
	if err != nil {
		t.Fatal(err)
	}
	m.Pool.SetWorkers(workers)
	return m
}

func TestAHugeMatchIsTheSameOnAnyCoresAsleepPolledOrRestored(t *testing.T) {
	run := func(m *sim.Match, ticks int) string {
		for range ticks {
			m.Step(sim.Controls{})
		}
		return m.Hash()
	}
	var want string
	for i, workers := range []int{1, 2, 5} {
		m := crowdedCity(t, sim.Options{Poll: workers == 2}, workers)
		run(m, 30)
		if _, err := m.Apply(sim.EndlessAlarm()); err != nil {
			t.Fatal(err)
		}
		if run(m, 1); workers == 5 { // The news is on its way.
			saved := m.Snapshot()
			run(m, 10)
			saved.Restore()
		}
		if got := run(m, 90); i == 0 {
			want = got
		} else if got != want {
			t.Errorf("%d workers give %s, and one %s", workers, got, want)
		}
	}
}

func TestAHugeGarrisonStartsAndHearsTheAlarmAWaveAtATime(t *testing.T) {
	m := crowdedCity(t, sim.Options{}, 1)
	expectWaves := func(what string, holds func(number int) bool) {
		for tick := 1; tick <= 5; tick++ {
			m.Step(sim.Controls{})
			count := 0
			for number := range m.Guards.Count() {
				if holds(number) {
					count++
				}
			}
			if want := min(tick*core.Wave, m.Guards.Count()); count != want {
				t.Errorf("after %d ticks %d %s, want %d", tick, count, what, want)
			}
		}
	}
	expectWaves("have started", func(number int) bool {
		id, _ := m.Guards.ByNumber(number)
		return len(m.Trees.Tasks(id)) > 0
	})
	if _, err := m.Apply(sim.EndlessAlarm()); err != nil {
		t.Fatal(err)
	}
	expectWaves("were told", func(number int) bool {
		id, _ := m.Guards.ByNumber(number)
		return len(m.Senses.Shared.Percepts().Peek(id)) > 0
	})
}
