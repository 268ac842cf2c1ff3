package guard_test

import (
	"fmt"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
)

func noticed(s *simtest.Scene, guard int) bool {
	return s.Count(guard, sim.PerceptEvent, "noticed", "sight") > 0
}

func TestWhatAGuardSees(t *testing.T) {
	for name, c := range map[string]struct {
		rows, facing, extra string
		gait                view.Gait
		seen                bool
	}{
		"ahead":                      {rows: "......P", facing: "east", seen: true},
		"behind":                     {rows: "..P", facing: "west"},
		"out of range":               {rows: "..........P", facing: "east"},
		"behind a wall":              {rows: "...#..P", facing: "east"},
		"behind a shut door":         {rows: "...D..P", facing: "east"},
		"through a window":           {rows: "...=..P", facing: "east", seen: true},
		"between walls that touch":   {rows: ".#.\n  #..\n  ..P", facing: "45"},
		"on an open diagonal":        {rows: "...\n  ...\n  ..P", facing: "45", seen: true},
		"standing behind cover":      {rows: "....cP", facing: "east", seen: true},
		"crouching behind cover":     {rows: "....cP", facing: "east", gait: view.Sneak},
		"crouching far from cover":   {rows: ".c....P", facing: "east", gait: view.Sneak, seen: true},
		"in the dark of a far zone":  {rows: "......P", facing: "east", extra: "ambient: 0.1"},
		"in the dark of a near zone": {rows: "...P", facing: "east", extra: "ambient: 0.1", seen: true},
		"by a lamp in a far zone":    {rows: "......PL", facing: "east", extra: "ambient: 0.1", seen: true},
		"with the lamp walled off":   {rows: "......P#L", facing: "east", extra: "ambient: 0.1"},
	} {
		t.Run(name, func(t *testing.T) {
			s := simtest.Play(t, fmt.Sprintf("map: |\n  %s\nguards: [{at: [0, 0], kind: sentry, facing: %s}]\n%s", c.rows, c.facing, c.extra))
			s.Gait = c.gait
			s.Wait(1)
			if got := noticed(s, 0); got != c.seen {
				t.Errorf("noticed = %v, want %v", got, c.seen)
			}
		})
	}
}

// ticksToBeSure returns how long a sentry takes to be sure of a player who stands still.
func ticksToBeSure(t *testing.T, row string, ambient float32, gait view.Gait) fact.Tick {
	t.Helper()
	s := simtest.Play(t, fmt.Sprintf("ambient: %g\nmap: |\n  %s\nguards: [{at: [0, 0], kind: sentry, facing: east}]", ambient, row))
	s.Gait = gait
	s.Until(10, "it is suspicious", func() bool { return s.View(0).Mood == view.Suspicious })
	if s.Status().TimesSeen != 0 || !s.Started(0, "stare") {
		t.Error("it should stare before it is sure")
	}
	s.Until(10, "it is sure", func() bool { return s.View(0).Mood == view.Alert })
	return s.Now
}

func TestAGuardGrowsSureFasterNearInTheLightAndOfOneWhoStands(t *testing.T) {
	usual := ticksToBeSure(t, "...P", 1, view.Walk)
	for name, slower := range map[string]fact.Tick{
		"far":      ticksToBeSure(t, ".......P", 1, view.Walk),
		"dark":     ticksToBeSure(t, "...P", 0, view.Walk),
		"crouched": ticksToBeSure(t, "...P", 1, view.Sneak),
	} {
		if slower <= usual {
			t.Errorf("%s took %d ticks, no longer than the usual %d", name, slower, usual)
		}
	}
}

func TestAGlimpseIsLookedIntoWhereItWas(t *testing.T) {
	s := simtest.Play(t, `
map: |
  .......P#.
guards: [{at: [0, 0], kind: sentry, facing: east}]`)
	s.Until(5, "it is suspicious", func() bool { return s.View(0).Mood == view.Suspicious })
	s.Edit(sim.PlacePlayer(geom.V(9.5, 0.5)))
	s.UntilTask(8, 0, "success", "investigate")
	if at := s.View(0).Place; at.Dist(geom.V(7.5, 0.5)) > 1 || s.Status().TimesSeen != 0 {
		t.Errorf("it went to %v, and the player was seen %d times", at, s.Status().TimesSeen)
	}
}

const cameraHall = `
map: |
  .......P#.....
  ........#.....
  ..............
guards:
  - {at: [13, 0], kind: sentry, facing: north}
  - {at: [1, 0], kind: camera, facing: east, sweep: 20, operator: %s}`

func TestACameraFeedsItsOperator(t *testing.T) {
	s := simtest.Unharmed(t, fmt.Sprintf(cameraHall, "[13, 0]"))
	s.UntilTask(8, 0, "start", "chase")
	if noticed(s, 1) || s.View(1).Mood != view.Alert {
		t.Error("the picture should go to the operator, and the camera show it")
	}
}

func TestACameraIsBlindWhileItsOperatorIsDown(t *testing.T) {
	s := simtest.Unharmed(t, fmt.Sprintf(cameraHall, "[13, 0]"))
	s.Edit(sim.PlacePlayer(geom.V(13.5, 1.5)))
	s.Do(sim.Controls{Takedown: true})
	s.GoTo(6, 0, view.Walk)
	s.Wait(5)
	if !s.View(1).Blind || s.Status().TimesSeen != 0 {
		t.Errorf("blind = %v, seen %d times", s.View(1).Blind, s.Status().TimesSeen)
	}
}

func TestACameraWithoutAnOperatorRingsTheAlarm(t *testing.T) {
	s := simtest.Unharmed(t, fmt.Sprintf(cameraHall, "none"))
	s.UntilTask(8, 0, "start", "pursue")
	if s.Status().Alarms != 1 {
		t.Errorf("%d alarms", s.Status().Alarms)
	}
}

func TestACameraSweepsItsWholeAngleAndNoMore(t *testing.T) {
	s := simtest.Play(t, "map: |\n  ..#P\nguards: [{at: [0, 0], kind: camera, facing: east, sweep: 90}]")
	var least, most float32
	for range 12 * fact.Second {
		s.Do(sim.Controls{})
		least, most = min(least, s.View(0).Facing.Y), max(most, s.View(0).Facing.Y)
	}
	if edge := geom.Heading(45).Y; geom.Abs(least+edge) > 0.01 || geom.Abs(most-edge) > 0.01 {
		t.Errorf("it swept from %g to %g, want ±%g", least, most, edge)
	}
}

func TestADogFollowsTheScentToThePlayer(t *testing.T) {
	const yard = `
map: |
  P.........
  #########.
  ..........
  .#########
  ..........`
	for kind, found := range map[string]bool{"dog": true, "patroller": false} {
		s := simtest.Unharmed(t, yard)
		s.GoTo(4, 4, view.Walk)
		s.Wait(0.5)
		s.Edit(sim.AddGuard(simtest.Level(t, yard+"\nguards: [{at: [7, 0], facing: west, kind: "+kind+"}]").Guards[0]))
		s.Wait(12)
		if s.Started(0, "track") != found || s.Cued(view.Bite) != found {
			t.Errorf("%s: tracked %v, bit %v", kind, s.Started(0, "track"), s.Cued(view.Bite))
		}
	}
}
