package sim_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/bench"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// start sets a built-in level up for a scenario, and returns it with what runs its next tick.
func start(t testing.TB, name string, guards int, scenario bench.Scenario, seed uint64) (*timeline.Timeline, func()) {
	t.Helper()
	level, err := levels.Open(name, levels.Options{Seed: seed, Guards: guards})
	if err != nil {
		t.Fatal(err)
	}
	line, err := scenario.Start(level, seed)
	if err != nil {
		t.Fatal(err)
	}
	return line, scenario.Driver(line)
}

// match is start for a run that never goes back.
func match(t testing.TB, name string, guards int, scenario bench.Scenario) (*sim.Match, func()) {
	t.Helper()
	line, step := start(t, name, guards, scenario, 1)
	line.DisableSnapshots()
	return line.Match(), step
}

func TestEveryScenarioRepeatsPolledOrNotAndDiffersBySeed(t *testing.T) {
	for _, scenario := range []bench.Scenario{bench.Patrol, bench.Idle, bench.Intruder, bench.Alarm} {
		for name, guards := range map[string]int{"fortress": levels.OwnGuards, "city": 400} {
			t.Run(name+"/"+scenario.String(), func(t *testing.T) {
				play := func(seed uint64, poll bool) *sim.Match {
					line, step := start(t, name, guards, scenario, seed)
					for line.SetPolling(poll); line.End() < 900; {
						step()
					}
					return line.Match()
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
	for scenario, least := range map[bench.Scenario]float64{bench.Patrol: 0.99, bench.Intruder: 0.97} {
		m, step := match(t, "fortress", levels.OwnGuards, scenario)
		for m.Now < 3600 {
			step()
		}
		if asleep := 1 - float64(m.Trees.Stats().Passes)/(500*3600); m.Guards.Count() != 500 || asleep < least {
			t.Errorf("%v: %d guards, asleep %g of the time", scenario, m.Guards.Count(), asleep)
		}
		if scenario == bench.Intruder && m.Status().TimesSeen == 0 {
			t.Error("the intruder was never seen")
		}
	}
}

func TestInTheAlarmScenarioEveryGuardHuntsToTheEnd(t *testing.T) {
	m, advance := match(t, "city", 300, bench.Alarm)
	m.Events.Listen(func(n sim.Event) {
		if n.Tick > 60 && n.Type == sim.TaskEvent && n.Kind == "start" && n.Name == "patrol" {
			t.Fatalf("%+v", n)
		}
	})
	for m.Now < 4000 {
		advance()
	}
	if walked := m.Nav.Stats().TilesWalked / 300; walked < 1.5*4000/60 {
		t.Errorf("each walked only %g tiles", walked)
	}
}

func TestARestoredMatchEndsOnTheSameHash(t *testing.T) {
	line, step := start(t, "fortress", levels.OwnGuards, bench.Alarm, 3)
	m := line.Match()
	for m.Now < 1000 {
		step()
	}
	want, work := m.Hash(), m.Trees.Stats()
	for _, i := range []fact.Tick{2, 0, 3, 1, 2} {
		for line.Seek(300 * i); line.Advance(); {
			if m.Now%250 == 0 {
				m.Snapshot() // Taking one changes nothing.
			}
		}
		if m.Hash() != want || m.Trees.Stats() != work {
			t.Errorf("snapshot %d ends differently", i)
		}
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	for _, scenario := range []bench.Scenario{bench.Intruder, bench.Alarm} {
		m, advance := match(t, "fortress", levels.OwnGuards, scenario)
		for m.Now < 3600 {
			advance()
		}
		// A pool still grows now and then, when a crowd is the largest yet.
		if allocations := testing.AllocsPerRun(1, func() {
			for range 600 {
				advance()
			}
		}); allocations > 60 {
			t.Errorf("%v: %g allocations in 600 ticks", scenario, allocations)
		}
	}
}

func TestGeneratedPatrolsWalkAndLookAsMuchAsPromised(t *testing.T) {
	const guards, seconds = 500, 60
	m, _ := match(t, "city", guards, bench.Patrol)
	walking := 0
	for m.Now < seconds*fact.Second {
		m.Step(sim.Controls{})
		for number := range guards {
			if guard, _ := m.Guards.View(number); m.Nav.Speed(guard.ID) >= 1.5 {
				walking++
			}
		}
	}
	if share := float64(walking) / float64(guards*m.Now); share < 0.7 || m.Senses.Stats().Looks < 5*guards*seconds {
		t.Errorf("they walked at full speed %g of the time, and looked %d times", share, m.Senses.Stats().Looks)
	}
}
