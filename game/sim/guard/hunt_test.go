package guard_test

import (
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
)

func untilSure(s *simtest.Scene) {
	s.Until(6, "guard 0 is sure", func() bool { return s.View(0).Mood == view.Alert })
}

func TestAGuardClosesInTakesAimAndThreeHitsEndTheRun(t *testing.T) {
	s := simtest.Play(t, "map: |\n  ........P\nguards: [{at: [0, 0], kind: sentry, facing: east, sight: {range: 10}}]")
	s.UntilTask(8, 0, "start", "shoot")
	s.Wait(0.6)
	if !s.Started(0, "chase") || s.View(0).Activity != view.TakingAim || s.Thief.Health != view.FullHealth {
		t.Fatalf("it should chase, then still be aiming: %+v", s.View(0))
	}
	s.Until(5, "the run is lost", func() bool { return s.Status().Phase == view.Lost })
	s.Wait(2)
	if shots := s.Count(0, sim.TaskEvent, "success", "shoot"); shots != 3 {
		t.Errorf("%d shots", shots)
	}
}

func TestDuckingBehindCoverSpoilsAShot(t *testing.T) {
	s := simtest.Play(t, "map: |\n  ....cP\nguards: [{at: [0, 0], kind: sentry, facing: east}]")
	s.UntilTask(8, 0, "start", "shoot")
	s.Wait(0.75)
	s.Gait = view.Sneak
	s.Wait(0.5)
	if s.Thief.Health != view.FullHealth {
		t.Error("the shot hit")
	}
}

func TestAGuardReloadsInCoverAndRefillsAtAnArmory(t *testing.T) {
	s := simtest.Unharmed(t, `
map: |
  A.........
  ..##......
  ..##.....P
  ..........
guards: [{at: [4, 2], kind: sentry, facing: east}]`)
	s.UntilTask(15, 0, "start", "reload")
	if at := s.View(0).Place; !s.Started(0, "take_cover") || s.World.Clear(at.Cell().Center(), s.Here()) {
		t.Errorf("it reloads in the open, at %v", at)
	}
	s.UntilTask(30, 0, "success", "refill")
	if at := s.View(0).Place; at.Dist(geom.V(0.5, 0.5)) > 1 || s.Count(0, sim.TaskEvent, "success", "shoot") != 6 {
		t.Errorf("it refilled at %v after %d shots", at, s.Count(0, sim.TaskEvent, "success", "shoot"))
	}
	s.UntilTask(15, 0, "success", "shoot")
}

func TestAShoutReachesThoseInEarshotAndNobodyElse(t *testing.T) {
	s := simtest.Unharmed(t, `
map: |
  ......................P
  #######################
  .......................
guards:
  - {at: [18, 0], kind: sentry, facing: east}
  - {at: [10, 0], kind: sentry, facing: west}
  - {at: [0, 0], kind: sentry, facing: west, sight: {range: 1}}
  - {at: [18, 2], kind: sentry, facing: west}`)
	untilSure(s)
	s.Wait(0.5) // Before the first shot.
	for guard, told := range map[int]bool{1: true, 2: false, 3: false} {
		if s.Started(guard, "pursue") != told || (s.Count(guard, sim.PerceptEvent, "noticed", "shared") > 0) != told {
			t.Errorf("guard %d: told should be %v", guard, told)
		}
	}
}

const crossroads = `
map: |
  .##########.###########
  ###########.###########
  ###########.###########
  ###########.###########
  ###########.###########
  ###########.###########
  ...........P...........
  ##########...##########
  ##########...##########
  ##########...#########.
guards:
  - {at: [11, 9], kind: sentry, facing: north}
  - {at: [10, 9], kind: sentry, facing: north}
  - {at: [12, 9], kind: sentry, facing: north}`

func TestSearchersFanOutFromTheLastSightingThenGoBack(t *testing.T) {
	s := simtest.Unharmed(t, crossroads)
	untilSure(s)
	s.Wait(0.3)
	s.Edit(sim.SetInvisible(true))
	s.Wait(1)
	if ghost := s.Scene().Ghost(); !ghost.Shown || ghost.Place != geom.V(11.5, 6.5) {
		t.Errorf("ghost = %+v", ghost)
	}
	s.Edit(sim.PlacePlayer(geom.V(22.5, 9.5)))
	fannedOut, believed := false, 0
	for range 19 * fact.Second {
		s.Do(sim.Controls{})
		a, b, c := s.View(0).Place.X, s.View(1).Place.X, s.View(2).Place.X
		fannedOut = fannedOut || min(a, b, c) < 8 && max(a, b, c) > 15
		s.Guards.Search.Beliefs(geom.Rect{Max: geom.V(30, 30)}, func(cell geom.Cell, _ float32) {
			if believed++; cell == geom.C(22, 9) {
				t.Fatal("they believe in a place that the player could not have walked to")
			}
		})
	}
	if !fannedOut || believed == 0 {
		t.Errorf("in both arms at once: %v; %d cells believed", fannedOut, believed)
	}
	s.Until(15, "it is back at its post", func() bool { v := s.View(0); return v.Wary && v.Place.Dist(geom.V(11.5, 9.5)) < 0.4 })
}

func TestGuardsActTheSameWhereverTheUnseenPlayerIs(t *testing.T) {
	var places [2][]geom.Vec
	for i, hideout := range []geom.Vec{geom.V(22.5, 9.5), geom.V(0.5, 0.5)} {
		s := simtest.Unharmed(t, crossroads)
		untilSure(s)
		s.Edit(sim.SetInvisible(true))
		s.Wait(0.3)
		s.Edit(sim.PlacePlayer(hideout), sim.SetInvisible(false))
		s.Wait(15)
		places[i] = []geom.Vec{s.View(0).Place, s.View(1).Place, s.View(2).Place}
	}
	for guard := range places[0] {
		if places[0][guard] != places[1][guard] {
			t.Errorf("guard %d is at %v or %v, by where the player hides", guard, places[0][guard], places[1][guard])
		}
	}
}

func TestSearchersCheckAHidingPlaceNearTheLastSightingButNotAFarOne(t *testing.T) {
	const hall = "map: |\n  ......PH..........H\nguards: [{at: [0, 0], kind: sentry, facing: east}]"
	for x, found := range map[float32]bool{7.5: true, 18.5: false} {
		s := simtest.Unharmed(t, hall)
		untilSure(s)
		s.Edit(sim.SetInvisible(true))
		s.Wait(0.25)
		s.Edit(sim.PlacePlayer(geom.V(x, 0.5)))
		s.Do(sim.Controls{Use: true})
		s.Edit(sim.SetInvisible(false))
		s.Wait(12)
		if s.Cued(view.Unhid) != found || (s.Status().TimesSeen == 2) != found {
			t.Errorf("hiding at %g: turned out = %v, seen %d times", x, s.Cued(view.Unhid), s.Status().TimesSeen)
		}
	}
}

func TestRunningThroughAGuardWhoIsSureGivesNoTakedown(t *testing.T) {
	s := simtest.Unharmed(t, "map: |\n  .........P\nguards: [{at: [2, 0], facing: east}]")
	for s.Now < 150 {
		controls := thief.Toward(s.View(0).Place.Sub(s.View(0).Facing.Scale(0.7)).Sub(s.Here()), view.Run)
		controls.Takedown = true
		s.Do(controls)
	}
	if s.View(0).Down {
		t.Error("it was felled")
	}
}

func TestHidingAgainAndAgainInPlainViewDoesNotStopShots(t *testing.T) {
	s := simtest.Play(t, "map: |\n  ....PH\nguards: [{at: [0, 0], facing: east}]")
	untilSure(s)
	for s.Now < 30*fact.Second && s.Status().Phase == view.Playing {
		s.Do(sim.Controls{Use: !s.Thief.Hiding})
	}
	if s.Status().Phase != view.Lost {
		t.Errorf("%d health is left", s.Thief.Health)
	}
}
