package missions_test

import (
	"cmp"
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/check"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

var missions = [...]string{"gallery", "manor", "bank", "fortress"}

// win follows a route and wants a rating. It then presses the same keys in a
// fresh match whose trees poll, with no saves, and wants the same end.
func win(t *testing.T, level, rating string, route ...step) *thief {
	t.Helper()
	player := follow(t, level, route...)
	if status := player.Status(); status.Phase != view.Won || status.Rating() != rating {
		t.Fatalf("the route ends as %q with %+v, want a win as %q", status.Rating(), status, rating)
	}
	again := start(t, player.Origin(), sim.Options{Poll: true})
	for _, controls := range player.input {
		again.Step(controls)
	}
	if again.Hash() != player.Hash() {
		t.Errorf("the same input ends differently when trees poll: %+v, not %+v", again.Status(), player.Status())
	}
	return player
}

func TestEveryBuiltInLevelPassesTheCheckWithoutAWarning(t *testing.T) {
	for _, entry := range levels.BuiltIn() {
		if report := check.Run(open(t, entry.ID)); report.Failed || len(report.Warnings) > 0 {
			t.Errorf("%s:\n%v", entry.ID, report)
		}
	}
}

func TestSleepingAndPollingAgreeWhileAnIntruderToursEachLevel(t *testing.T) {
	// Crowded levels get shorter tours.
	const guardTicks, longest = 300_000, 40 * fact.Second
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
	for _, name := range []string{"tutorial", "gallery", "manor", "bank"} {
		t.Run(name, func(t *testing.T) { follow(t, name, wait(120)) })
	}
}

func TestRunningStraightAtTheLootLoses(t *testing.T) {
	for _, name := range missions {
		t.Run(name, func(t *testing.T) {
			match := start(t, open(t, name), sim.Options{})
			runner := pilot.New(match)
			for match.Status().Phase == view.Playing && match.Now < 5*patience {
				if runner.Arrived() && !headForNearest(match, runner) {
					t.Fatalf("nothing is left to run at: %+v", match.Status())
				}
				match.Step(runner.Steer(view.Run))
			}
			if status := match.Status(); status.Phase != view.Lost {
				t.Errorf("the run ends with %d health and %+v", match.Thief.Health, status)
			}
		})
	}
}

// headForNearest picks the nearest loot that can be reached, else a key, else the way out.
func headForNearest(match *sim.Match, runner *pilot.Pilot) bool {
	here, goals := match.Place(match.Thief.ID), match.Props.Objectives(nil)
	slices.SortFunc(goals, func(a, b view.Prop) int {
		return cmp.Compare(a.At.Center().DistSq(here), b.At.Center().DistSq(here))
	})
	wanted := []levels.ThingKind{levels.Loot, levels.Key}
	if match.Status().ExitOpen {
		wanted = []levels.ThingKind{levels.Exit}
	}
	for _, kind := range wanted {
		for _, goal := range goals {
			if goal.Kind == kind && runner.HeadFor(goal.At) {
				return true
			}
		}
	}
	return false
}
