package sim_test

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

func push(s *simtest.Scene, x, y float32, gait view.Gait, ticks int) {
	for range ticks {
		s.Do(thief.Toward(geom.V(x, y), gait))
	}
}

func TestEachGaitHasItsSpeedAndDiagonalsAreNoFaster(t *testing.T) {
	const field = "map: |\n  P......\n  .......\n  .......\n  .......\n  .......\n  ......."
	for gait, speed := range map[view.Gait]float32{view.Sneak: 2.2, view.Walk: 3.4, view.Run: 5.4} {
		for _, y := range []int8{0, 127} {
			s := simtest.Play(t, field)
			for range 60 {
				s.Do(sim.Controls{MoveX: 127, MoveY: y, Gait: gait})
			}
			if moved := s.Here().Dist(geom.V(0.5, 0.5)); geom.Abs(moved-speed) > 0.05 {
				t.Errorf("gait %d moved %g in a second, want %g", gait, moved, speed)
			}
		}
	}
}

func TestThePlayerSlidesAlongAWallAndThroughADoorwayOffCentre(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P..#...\n  ...D...\n  ...#...")
	s.Edit(sim.PlacePlayer(geom.V(0.5, 1.2)))
	push(s, 1, 0, view.Run, 70)
	if s.Here().X < 5 {
		t.Fatalf("snagged at %v", s.Here())
	}
	push(s, 1, 1, view.Run, 60)
	if at := s.Here(); at.Dist(geom.V(6.7, 2.7)) > 0.05 {
		t.Errorf("it should have slid into the corner, but is at %v", at)
	}
}

func TestTheExitOpensOnceAllTheLootIsTaken(t *testing.T) {
	s := simtest.Play(t, "map: |\n  $PE$")
	s.GoTo(3, 0, view.Walk)
	s.GoTo(2, 0, view.Walk)
	if status := s.Status(); status.Phase != view.Playing || status.Loot != 1 || status.ExitOpen {
		t.Fatalf("%+v", status)
	}
	s.GoTo(0, 0, view.Walk)
	s.GoTo(2, 0, view.Walk)
	won := s.Status()
	s.Wait(1)
	if won.Phase != view.Won || won.Rating() != "Ghost" || s.Status() != won {
		t.Errorf("%+v, then %+v", won, s.Status())
	}
}

func TestALockedDoorNeedsItsKeyAndCanBeShutAgain(t *testing.T) {
	s := simtest.Play(t, `
map: |
  ..PD..
things: [{at: [3, 0], kind: door, key: red}, {at: [0, 0], kind: key, name: Red}]`)
	push(s, 1, 0, view.Walk, 60)
	if s.Here().X > 3 || !s.Cued(view.DoorLocked) || s.Scene().Prompts().Use.Text != "Needs the red key" {
		t.Fatalf("at %v, offered %q", s.Here(), s.Scene().Prompts().Use.Text)
	}
	s.GoTo(0, 0, view.Walk)
	s.GoTo(4, 0, view.Walk)
	s.Do(sim.Controls{Use: true})
	if !s.Cued(view.DoorUnlocked) || s.World.IsOpen(geom.C(3, 0)) || s.Scene().Prompts().Use.Text != "Open" {
		t.Errorf("offered %q", s.Scene().Prompts().Use.Text)
	}
}

func TestNothingIsUsedThroughAWall(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P#\n  #L")
	if text := s.Scene().Prompts().Use.Text; text != "" {
		t.Errorf("offered %q", text)
	}
}

func TestATakedownWorksOnlyFromBehind(t *testing.T) {
	for facing, down := range map[string]bool{"east": true, "west": false} {
		s := simtest.Play(t, "map: |\n  P..\nguards: [{at: [1, 0], kind: sentry, facing: "+facing+"}]")
		s.Do(sim.Controls{Takedown: true})
		if s.View(0).Down != down || (s.Status().Takedowns == 1) != down {
			t.Errorf("facing %s: down = %v", facing, s.View(0).Down)
		}
	}
}

func TestAHiddenPlayerIsWalkedPast(t *testing.T) {
	s := simtest.Play(t, "map: |\n  ...........PH..\nguards: [{patrol: [[0, 0], [14, 0]]}]")
	s.Do(sim.Controls{Use: true})
	s.Wait(12)
	if percepts := s.Count(0, sim.PerceptEvent, "", ""); percepts != 0 || s.Scene().Prompts().Use.Text != "Come out" {
		t.Errorf("%d percepts; offered %q", percepts, s.Scene().Prompts().Use.Text)
	}
}

func TestACoinFliesOverCoverAndDropsBeforeAnythingTaller(t *testing.T) {
	for row, tile := range map[string]int32{"P.c..#.": 4, "P..=...": 2, "P.D....": 1, "P............": 9} {
		s := simtest.Play(t, "map: |\n  "+row)
		if got := s.Coins.Landing(geom.V(40, 0.5)).Cell().X; got != tile {
			t.Errorf("%s: lands on tile %d, want %d", row, got, tile)
		}
	}
}

func TestAHidingPlaceIsNoWayBetweenTwoWindows(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P=\n  =H")
	push(s, 1, 1, view.Walk, 20)
	if text := s.Scene().Prompts().Use.Text; text != "" {
		t.Errorf("offered %q", text)
	}
}

func TestOneWhoSlipsThroughALockedDoorCanGetBackOut(t *testing.T) {
	s := simtest.Play(t, `
map: |
  P.D.......
guards: [{patrol: [[1, 0], {at: [9, 0], wait: 60s}]}]
things: [{at: [2, 0], kind: door, key: red}]`)
	s.Until(3, "the guard opens it", func() bool { return s.World.IsOpen(geom.C(2, 0)) })
	s.Edit(sim.SetInvisible(true))
	push(s, 1, 0, view.Walk, 70)
	s.Until(4, "it shuts", func() bool { return !s.World.IsOpen(geom.C(2, 0)) })
	inside := s.Here().X
	if push(s, -1, 0, view.Walk, 90); inside < 3 || s.Here().X > 1 {
		t.Errorf("went in to %g and back to %g", inside, s.Here().X)
	}
}

func TestADoorDoesNotShutOnABody(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P.D....\nguards: [{patrol: [[1, 0], [6, 0]]}]")
	s.Until(3, "the guard is in the doorway", func() bool { return s.View(0).Place.X > 2.4 })
	s.Edit(sim.PlacePlayer(geom.V(1.3, 0.5)))
	s.Do(sim.Controls{Takedown: true})
	if s.Wait(3); !s.View(0).Down || !s.World.IsOpen(geom.C(2, 0)) {
		t.Errorf("down = %v, open = %v", s.View(0).Down, s.World.IsOpen(geom.C(2, 0)))
	}
}

func TestADoorStartsOpenOverWhoeverStandsInIt(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P..D..\nguards: [{at: [3, 0], facing: east}]")
	s.Edit(sim.Paint(geom.C(0, 0), world.Door))
	if s.Wait(3); !s.World.IsOpen(geom.C(3, 0)) || !s.World.IsOpen(geom.C(0, 0)) {
		t.Error("a door has shut on somebody")
	}
}
