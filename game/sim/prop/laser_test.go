package prop_test

import (
	"testing"

	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
)

const beam = `
map: |
  P.......#.
  ........#.
  ....D...#.
  ........#.
guards: [{at: [9, 3], kind: sentry}]
things: [{at: [4, 0], kind: laser, facing: south}]`

func TestCrossingALaserRaisesTheAlarmThere(t *testing.T) {
	s := simtest.Play(t, beam)
	s.GoTo(3, 1, view.Sneak)
	if s.Status().Alarms > 0 {
		t.Fatal("it rang beside the beam")
	}
	s.GoTo(6, 1, view.Run)
	if s.Status().Alarms != 1 || s.View(0).Mood != view.Searching || s.Status().TimesSeen > 0 {
		t.Errorf("%+v, and the guard is %+v", s.Status(), s.View(0))
	}
}

func TestALaserCanBeSwitchedOffAndEndsAtAShutDoor(t *testing.T) {
	s := simtest.Play(t, beam)
	s.GoTo(0, 3, view.Sneak)
	s.GoTo(6, 3, view.Sneak)
	s.GoTo(5, 0, view.Sneak)
	if prompt := s.Scene().Prompts().Use.Text; prompt != "Switch off" {
		t.Fatalf("the prompt is %q", prompt)
	}
	s.Do(sim.Controls{Use: true})
	s.GoTo(1, 1, view.Sneak)
	if s.Status().Alarms > 0 {
		t.Error("it rang")
	}
}
