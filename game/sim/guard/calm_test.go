package guard_test

import (
	"slices"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
)

func TestACalmPatrollerGetsNoPassWhileItWalksItsRound(t *testing.T) {
	s := simtest.Play(t, `
map: |
  .....D....#P
guards:
  - patrol: [[0, 0], {at: [9, 0], wait: 2s, facing: south}]`)
	s.Until(10, "it waits facing south", func() bool { return s.View(0).Facing.Y > 0.99 })
	s.Wait(1)
	if at := s.View(0).Place; at.Dist(geom.V(9.5, 0.5)) > 0.3 {
		t.Errorf("it should still be waiting, but is at %v", at)
	}
	s.Until(10, "it is back", func() bool { return s.View(0).Place.X < 1 })
	if passes := s.Trees.Stats().Passes; passes != 1 {
		t.Errorf("%d passes, want only the first", passes)
	}
	if !s.Cued(view.DoorOpened) || s.World.IsOpen(geom.C(5, 0)) {
		t.Error("it should open the door, which shuts behind it")
	}
}

func TestOnlyTheTwoNearestInvestigateANoiseAndThenGoBack(t *testing.T) {
	s := simtest.Play(t, `
map: |
  .........#P
  .........#.
  .........#.
guards:
  - {at: [0, 0], kind: sentry, facing: west}
  - {at: [4, 0], kind: sentry, facing: north}
  - {at: [1, 2], kind: sentry, facing: west}
  - {at: [5, 2], kind: sentry, facing: south}`)
	s.Edit(sim.MakeNoise(geom.V(8.5, 1.5), 12))
	s.Wait(1)
	s.Edit(sim.MakeNoise(geom.V(8.5, 1.5), 12))
	s.UntilTask(10, 1, "start", "hold_post")
	s.Wait(5)
	for guard, goes := range []bool{false, true, false, true} {
		if s.Count(guard, sim.PerceptEvent, "noticed", "hearing") != 1 || s.Started(guard, "investigate") != goes {
			t.Errorf("guard %d should hear the noise; going = %v, want %v", guard, s.Started(guard, "investigate"), goes)
		}
	}
	if v := s.View(1); v.Place.Dist(geom.V(4.5, 0.5)) > 0.3 || v.Facing.Y > -0.99 || v.Mood != view.Calm {
		t.Errorf("it is not back at its post: %+v", v)
	}
}

func TestAGuardFeelsABumpAndTurnsRound(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P....\nguards: [{at: [3, 0], kind: sentry, facing: east}]")
	for s.Count(0, sim.PerceptEvent, "noticed", "touch") == 0 && s.Now < 200 {
		s.Do(thief.Toward(geom.V(1, 0), view.Sneak))
	}
	s.Until(2, "it is sure", func() bool { return s.View(0).Mood == view.Alert })
	if s.Count(0, sim.PerceptEvent, "noticed", "touch") != 1 {
		t.Error("it felt nothing")
	}
}

func TestAGuardWakesAFallenColleagueAndBothStayWary(t *testing.T) {
	s := simtest.Play(t, `
map: |
  ............P
guards:
  - {at: [11, 0], kind: sentry, facing: west}
  - {at: [5, 0], kind: sentry, facing: east, sight: {range: 6}}`)
	s.Do(sim.Controls{Takedown: true})
	s.Edit(sim.SetInvisible(true))
	if !s.View(0).Down {
		t.Fatal("the takedown failed")
	}
	s.UntilTask(10, 1, "success", "revive")
	s.Until(30, "both are calm and wary", func() bool {
		a, b := s.View(0), s.View(1)
		return !a.Down && a.Wary && b.Wary && a.Mood == view.Calm && b.Mood == view.Calm
	})
	if !s.Started(0, "search") || s.Scene().Ghost().Shown {
		t.Error("they should search, though nobody saw the player")
	}
}

func TestOneGuardRelightsALampThatItSees(t *testing.T) {
	s := simtest.Play(t, `
ambient: 0
map: |
  ......LP#..L
  ........#...
guards:
  - {at: [0, 0], kind: sentry, facing: east}
  - {at: [0, 1], kind: sentry, facing: east}`)
	s.Do(sim.Controls{Use: true})
	s.Edit(sim.PlacePlayer(geom.V(10.5, 0.5)))
	s.Do(sim.Controls{Use: true})
	if s.World.Light(geom.V(6.5, 1.5)) != 0 {
		t.Fatal("the lamp is still lit")
	}
	s.Wait(10)
	if s.World.Light(geom.V(6.5, 1.5)) == 0 || s.World.Light(geom.V(11.5, 1.5)) != 0 {
		t.Error("the lamp in view should be lit again, and the one out of view not")
	}
	if went := s.Count(simtest.Anyone, sim.TaskEvent, "start", "go_to_claim"); went != 1 {
		t.Errorf("%d guards went to it", went)
	}
}

func TestAGuardWhoLeftOneBodyToAColleagueStillTendsTheNext(t *testing.T) {
	s := simtest.Play(t, `
map: |
  ........P
  .........
guards:
  - {at: [7, 0], kind: sentry, facing: west}
  - {at: [3, 0], kind: sentry, facing: east}
  - {at: [0, 1], kind: sentry, facing: east, sight: {range: 9}}`)
	s.Edit(sim.SetInvisible(true))
	s.Do(sim.Controls{Takedown: true})
	s.Until(5, "somebody tends it", func() bool { return s.Started(simtest.Anyone, "revive") })
	helper := s.View(1)
	if !s.Started(1, "revive") {
		helper = s.View(2)
	}
	s.Edit(sim.PlacePlayer(helper.Place.Sub(helper.Facing.Scale(0.3))))
	s.Do(sim.Controls{Takedown: true})
	if !s.View(helper.Number).Down {
		t.Fatal("the second takedown failed")
	}
	s.UntilTask(10, 3-helper.Number, "success", "revive")
}

func TestABodyThatCannotBeReachedMakesAGuardWaryOnce(t *testing.T) {
	s := simtest.Play(t, "map: |\n  ..=..P\nguards: [{at: [4, 0], facing: west}, {at: [0, 0], facing: east}]")
	s.Edit(sim.SetInvisible(true))
	s.Do(sim.Controls{Takedown: true})
	s.Wait(30)
	if looks := s.Count(1, sim.TaskEvent, "start", "investigate"); looks != 1 || !s.View(1).Wary || s.View(1).Mood != view.Calm {
		t.Errorf("it looked %d times: %+v", looks, s.View(1))
	}
}

func TestTappingSneakDoesNotSilenceARun(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P....................")
	for s.Now < 180 {
		gait := view.Run
		if s.Now%15 < 4 {
			gait = view.Sneak
		}
		s.Do(thief.Toward(geom.V(1, 0), gait))
	}
	if loud := slices.DeleteFunc(s.Heard, func(c view.Cue) bool { return c.Reach < 7 }); len(loud) < 7 {
		t.Errorf("%d loud steps", len(loud))
	}
}
