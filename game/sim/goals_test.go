package sim_test

import (
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// wantOpen checks the kinds of the open goals, with a question mark after an optional one.
func wantOpen(t *testing.T, s *simtest.Scene, want string) {
	t.Helper()
	var kinds []string
	for _, g := range s.Goals.Open(nil) {
		kinds = append(kinds, string(g.Kind)+map[bool]string{true: "?"}[g.Optional])
	}
	if got := strings.Join(kinds, " "); got != want {
		t.Fatalf("at tick %d the open goals are %q, not %q", s.Now, got, want)
	}
}

const plantThenSteal = `
challenges: [all_loot, no_coins, under_par]
par: 30s
goals:
  - {kind: plant, target: Desk, text: Leave the letter}
  - {kind: steal, target: opal, then: true}
map: |
  E.P.......
things:
  - {at: [4, 0], kind: loot, name: Opal, value: 500}
  - {at: [7, 0], kind: spot, name: desk}
  - {at: [9, 0], kind: loot, value: 40, optional: true}`

func TestLootIsLockedUntilTheGoalsBeforeItAreDone(t *testing.T) {
	s := simtest.Play(t, plantThenSteal)
	wantOpen(t, s, "plant steal?")
	s.Do(sim.Controls{Use: true})
	s.GoTo(6, 0, view.Walk)
	if status := s.Status(); status.Loot != 0 || s.Scene().Prompts().Use.Text != "Leave the letter" {
		t.Fatalf("%+v, with the prompt %+v", status, s.Scene().Prompts())
	}
	s.Do(sim.Controls{Use: true})
	wantOpen(t, s, "steal steal?")
	s.GoTo(3, 0, view.Walk)
	wantOpen(t, s, "steal? get_out")
	s.GoTo(0, 0, view.Walk)
	status := s.Status()
	if status.Phase != view.Won || status.Haul != (view.Haul{Value: 500}) || status.HaulTotal != (view.Haul{Extras: 1, Value: 540}) || !s.Cued(view.ExitOpened) {
		t.Errorf("%+v", status)
	}
	if earned := status.Earned(s.Origin().Job); !slices.Equal(earned, []levels.Challenge{levels.NoCoins, levels.UnderPar}) {
		t.Errorf("earned %v", earned)
	}
}

func TestASnapshotTakesGoalsAndTalliesBack(t *testing.T) {
	s := simtest.Play(t, plantThenSteal)
	s.GoTo(6, 0, view.Walk)
	before, saved := s.Status(), s.Snapshot()
	s.Do(sim.Controls{Use: true, Throw: true})
	s.GoTo(4, 0, view.Walk)
	if s.Wait(2); s.Goals.Progress() != 3 || s.Status().Keeps(levels.NoCoins, 0) || s.Status().Checkpoints == 0 {
		t.Fatalf("progress %g with %+v", s.Goals.Progress(), s.Status())
	}
	saved.Restore()
	if wantOpen(t, s, "plant steal?"); s.Status() != before {
		t.Errorf("%+v, not %+v", s.Status(), before)
	}
}

const gaol = `
goals: [{kind: free, target: wren}]
map: |
  E.P...................
guards: [{name: Wren, kind: captive, at: [20, 0], facing: east}]`

func TestSomebodyFreedFollowsMakesWayAndIsWaitedFor(t *testing.T) {
	s := simtest.Play(t, gaol)
	s.GoTo(19, 0, view.Walk)
	s.Do(sim.Controls{Use: true})
	s.GoTo(21, 0, view.Walk)
	s.GoTo(0, 0, view.Run)
	if status := s.Status(); status.Phase != view.Won {
		t.Fatalf("one who keeps up should leave with the player: %+v", status)
	}

	s = simtest.Play(t, gaol)
	s.GoTo(19, 0, view.Walk)
	s.Do(sim.Controls{Use: true})
	s.Edit(sim.PlacePlayer(s.Origin().Things[0].At.Center()))
	if s.Wait(1); s.Status().Straggler != "wren" {
		t.Fatalf("%+v", s.Status())
	}
	s.Until(10, "she has caught up", func() bool { return s.Status().Phase == view.Won })
}

func TestFellingSomebodyWhomAGoalNeedsLosesTheRun(t *testing.T) {
	s := simtest.Play(t, gaol)
	s.Edit(sim.KnockOut(0))
	if s.Wait(0.1); s.Status().Phase != view.Lost || s.Status().Fallen != "wren" {
		t.Errorf("%+v", s.Status())
	}
}

func TestAGoalWhoseTargetIsRemovedIsPassedOver(t *testing.T) {
	s := simtest.Play(t, gaol)
	s.Edit(sim.RemoveGuard(0))
	s.Wait(0.1)
	wantOpen(t, s, "get_out")
}

func TestATailCountsOnlyWalkingThatIsNearAndInView(t *testing.T) {
	const street = `
goals: [{kind: tail, target: Heron, for: 3s, within: 5}]
map: |
  ..............................
  ##############################
  EP............................
guards: [{name: Heron, sight: {range: 1}, patrol: [{at: [4, ROW], wait: 2s}, {at: [28, ROW], wait: 1m}]}]`
	hidden := simtest.Play(t, strings.ReplaceAll(street, "ROW", "0"))
	if hidden.Wait(5); hidden.Goals.Progress() != 0 {
		t.Errorf("a wall was in the way, yet the progress is %g", hidden.Goals.Progress())
	}
	s := simtest.Play(t, strings.ReplaceAll(street, "ROW", "2"))
	s.Until(10, "she is out of reach", func() bool { return s.View(0).Place.X > 9 })
	if got := s.Goals.Progress(); got < 0.3 || got > 0.55 {
		t.Fatalf("two tiles of walking gave a progress of %g", got)
	}
	for limit := s.Now + 10*fact.Second; !s.Status().ExitOpen && s.Now < limit; {
		s.Do(sim.Controls{MoveX: 127, Gait: view.Sneak})
	}
	wantOpen(t, s, "get_out")
}

func TestACheckpointWaitsUntilThePlayerIsSafe(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P......E$\nthings: [{at: [4, 0], kind: checkpoint, radius: 1}]")
	s.Edit(sim.RaiseAlarm(s.Here()))
	s.GoTo(5, 0, view.Walk)
	if s.Wait(5); s.Status().Checkpoints != 0 {
		t.Fatal("it counted while the alarm rang")
	}
	s.Until(60, "it counts", func() bool { return s.Cued(view.Checkpoint) })
	s.GoTo(3, 0, view.Walk)
	if s.Wait(2); s.Status().Checkpoints != 1 {
		t.Errorf("it counted %d times", s.Status().Checkpoints)
	}
}
