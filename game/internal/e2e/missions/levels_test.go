package missions_test

import (
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/check"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

func TestEveryBuiltInLevelPassesTheCheckWithoutAWarning(t *testing.T) {
	for _, entry := range levels.BuiltIn() {
		if report := check.Run(open(t, entry.ID)); report.Failed || len(report.Warnings) > 0 {
			t.Errorf("%s:\n%v", entry.ID, report)
		}
	}
}

func TestSleepingAndPollingAgreeWhileAnIntruderToursEachLevel(t *testing.T) {
	// Crowded levels get shorter tours.
	const guardTicks, longest = 150_000, 40 * fact.Second
	for _, entry := range levels.BuiltIn() {
		level := open(t, entry.ID)
		tour := func(poll bool) string {
			match := start(t, level, sim.Options{Mode: sim.Practice, Poll: poll})
			intruder := pilot.NewTour(match)
			for range min(longest, fact.Tick(guardTicks/max(1, len(level.Guards)))) {
				match.Step(intruder.Controls())
			}
			return match.Hash()
		}
		if asleep, polled := tour(false), tour(true); asleep != polled {
			t.Errorf("%s: the hash is %s asleep and %s polled", entry.ID, asleep, polled)
		}
	}
}

func TestNobodyNoticesAPlayerWhoStaysAtTheStart(t *testing.T) {
	for _, name := range append(missions(), "tutorial") {
		match := start(t, open(t, name), sim.Options{})
		for match.Now < 60*fact.Second {
			match.Step(sim.Controls{})
			if len(match.Senses.Sight.Watchers(match.Thief.ID, nil)) > 0 && slices.ContainsFunc(match.Cues.Last(), func(c view.Cue) bool { return c.Kind == view.Puzzled }) {
				t.Errorf("%s: the player is noticed at tick %d", name, match.Now)
				break
			}
		}
	}
}
