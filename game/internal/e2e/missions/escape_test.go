package missions_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/snapshot"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// blunders walks the player through a job unseen, and returns how things stood every two seconds, wherever no guard was within four tiles.
// A player slips up somewhere along the way, and not only at the first guard outside.
func blunders(t *testing.T, m *sim.Match) (moments []snapshot.Part) {
	t.Helper()
	setInvisible(t, m, true)
	for errands := pilot.NewErrands(m); m.Thief.Playing() && m.Now < 3*60*fact.Second; m.Step(errands.Controls(view.Walk)) {
		if m.Now%(2*fact.Second) == 0 && len(m.Guards.Near(m.Thief.Place(), 4, nil)) == 0 {
			moments = append(moments, m.Snapshot())
		}
	}
	return moments
}

func setInvisible(t *testing.T, m *sim.Match, on bool) {
	t.Helper()
	if _, err := m.Apply(sim.SetInvisible(on)); err != nil {
		t.Fatal(err)
	}
}

// escapes counts first sightings, and those that a fugitive survives with its tools and without.
type escapes struct{ sightings, withTools, without int }

// try walks on with the job until a guard is sure, and then flees both ways.
func (e *escapes) try(m *sim.Match) {
	for errands := pilot.NewErrands(m); m.Thief.Playing() && m.Status().TimesSeen == 0; {
		m.Step(errands.Controls(view.Walk))
	}
	if !m.Thief.Playing() {
		return
	}
	e.sightings++
	seen := m.Snapshot()
	if (&fugitive{match: m, tools: true}).getsAway() {
		e.withTools++
	}
	if seen.Restore(); (&fugitive{match: m}).getsAway() {
		e.without++
	}
}

func TestAPlayerWhoFleesAndUsesTheirToolsSurvivesMostFirstSightingsAndOneWithoutAboutHalf(t *testing.T) {
	t.Parallel()
	const trials = 6
	var all escapes
	for _, name := range missions() {
		m, e := start(t, open(t, name), sim.Options{}), escapes{}
		moments := blunders(t, m)
		for i := range min(trials, len(moments)) {
			moments[i*len(moments)/min(trials, len(moments))].Restore()
			setInvisible(t, m, false)
			e.try(m)
		}
		t.Logf("%s: %+v", name, e)
		all = escapes{all.sightings + e.sightings, all.withTools + e.withTools, all.without + e.without}
	}
	with, without := 100*all.withTools/all.sightings, 100*all.without/all.sightings
	if t.Logf("of %d sightings it survives %d%% with tools and %d%% without", all.sightings, with, without); all.sightings < 35 || with < 45 || with > 90 || without < 25 || without >= with {
		t.Fail()
	}
}

func TestAPlayerWhoWalksOutIntoTheCityInTheCoatIsAliveHalfAMinuteLater(t *testing.T) {
	const seeds = 10
	alive := 0
	for seed := range uint64(seeds) {
		level, err := levels.Open("city", levels.Options{Seed: seed, Guards: 300}) // The streets are as crowded at any size.
		if err != nil {
			t.Fatal(err)
		}
		m := start(t, level, sim.Options{})
		m.Step(sim.Controls{Use: true})
		errands, flight := pilot.NewErrands(m), &fugitive{match: m, tools: true}
		for m.Thief.Playing() && m.Now < 30*fact.Second {
			if m.Status().TimesSeen == 0 {
				m.Step(errands.Controls(view.Walk))
			} else {
				m.Step(flight.controls())
			}
		}
		if m.Thief.Health > 0 {
			alive++
		}
	}
	if alive < 7 {
		t.Errorf("the player lived in %d cities of %d", alive, seeds)
	}
}
