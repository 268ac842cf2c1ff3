package sim_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// match sets a built-in level up, and returns it with what moves its player.
func match(t testing.TB, name string, guards int, options sim.Options) (*sim.Match, func() sim.Controls) {
	t.Helper()
	level, err := levels.Open(name, levels.Options{Seed: options.Seed, Guards: guards})
	if err != nil {
		t.Fatal(err)
	}
	m, err := sim.New(level, options)
	if err != nil {
		t.Fatal(err)
	}
	if options.Scenario < sim.Intruder {
		return m, func() sim.Controls { return sim.Controls{} }
	}
	return m, pilot.NewTour(m).Controls
}

func run(t *testing.T, name string, guards int, ticks fact.Tick, options sim.Options) *sim.Match {
	t.Helper()
	m, controls := match(t, name, guards, options)
	for m.Now < ticks {
		m.Step(controls())
	}
	return m
}

func TestEveryScenarioRepeatsPolledOrNotAndDiffersBySeed(t *testing.T) {
	for scenario := sim.Patrol; scenario <= sim.Alarm; scenario++ {
		for name, guards := range map[string]int{"fortress": levels.OwnGuards, "city": 400} {
			t.Run(name+"/"+scenario.String(), func(t *testing.T) {
				play := func(seed uint64, poll bool) *sim.Match {
					return run(t, name, guards, 900, sim.Options{Seed: seed, Scenario: scenario, Poll: poll})
				}
				first := play(1, false)
				if stats := first.Nav.Stats(); stats.Stuck+stats.InWalls > 0 {
					t.Errorf("%+v", stats)
				}
				if hash := first.Hash(); play(1, false).Hash() != hash || play(1, true).Hash() != hash {
					t.Error("the same seed gave another hash")
				}
				if play(2, false).Hash() == first.Hash() {
					t.Error("another seed gave the same hash")
				}
			})
		}
	}
}

func TestTheFortressSleeps(t *testing.T) {
	for scenario, least := range map[sim.Scenario]float64{sim.Patrol: 0.99, sim.Intruder: 0.97} {
		m := run(t, "fortress", levels.OwnGuards, 3600, sim.Options{Seed: 1, Scenario: scenario})
		if asleep := 1 - float64(m.Trees.Stats().Passes)/(500*3600); m.GuardCount() != 500 || asleep < least {
			t.Errorf("%v: %d guards, asleep %g of the time", scenario, m.GuardCount(), asleep)
		}
		if scenario == sim.Intruder && m.Status().TimesSeen == 0 {
			t.Error("the intruder was never seen")
		}
	}
}

func TestInTheAlarmScenarioEveryGuardHuntsToTheEnd(t *testing.T) {
	m, controls := match(t, "city", 300, sim.Options{Seed: 1, Scenario: sim.Alarm})
	m.Listen(func(n sim.Note) {
		if n.Tick > 60 && n.Event == sim.TaskEvent && n.Kind == "start" && n.Name == "patrol" {
			t.Fatalf("%+v", n)
		}
	})
	for m.Now < 4000 {
		m.Step(controls())
	}
	if walked := m.Nav.Stats().TilesWalked / 300; walked < 1.5*4000/60 {
		t.Errorf("each walked only %g tiles", walked)
	}
}

func TestARestoredMatchEndsOnTheSameHash(t *testing.T) {
	m, controls := match(t, "fortress", levels.OwnGuards, sim.Options{Seed: 3, Scenario: sim.Alarm})
	var input []sim.Controls
	var snapshots []*sim.Snapshot
	for m.Now < 900 {
		if m.Now%250 == 0 {
			snapshots = append(snapshots, m.Snapshot())
		}
		input = append(input, controls())
		m.Step(input[m.Now])
	}
	want, work := m.Hash(), m.Trees.Stats()
	for _, i := range []int{2, 0, 3, 1, 2} {
		for m.Restore(snapshots[i]); m.Now < 900; {
			m.Step(input[m.Now])
		}
		if m.Hash() != want || m.Trees.Stats() != work {
			t.Errorf("snapshot %d ends differently", i)
		}
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	for _, scenario := range []sim.Scenario{sim.Intruder, sim.Alarm} {
		m, controls := match(t, "fortress", levels.OwnGuards, sim.Options{Seed: 1, Scenario: scenario})
		for m.Now < 3600 {
			m.Step(controls())
		}
		// A pool still grows now and then, when a crowd is the largest yet.
		if allocations := testing.AllocsPerRun(1, func() {
			for range 600 {
				m.Step(controls())
			}
		}); allocations > 60 {
			t.Errorf("%v: %g allocations in 600 ticks", scenario, allocations)
		}
	}
}

func TestGeneratedPatrolsWalkAndLookAsMuchAsPromised(t *testing.T) {
	const guards, seconds = 500, 60
	m, _ := match(t, "city", guards, sim.Options{Seed: 1, Scenario: sim.Patrol})
	walking := 0
	for m.Now < seconds*fact.Second {
		m.Step(sim.Controls{})
		for number := range guards {
			if guard, _ := m.Guard(number); m.Nav.Speed(guard.ID) >= 1.5 {
				walking++
			}
		}
	}
	if share := float64(walking) / float64(guards*m.Now); share < 0.7 || m.Senses.Stats().Looks < 5*guards*seconds {
		t.Errorf("they walked at full speed %g of the time, and looked %d times", share, m.Senses.Stats().Looks)
	}
}
