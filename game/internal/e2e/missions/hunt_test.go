package missions_test

import (
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

func fortress(t *testing.T) *simtest.Scene {
	t.Helper()
	return simtest.Start(t, open(t, "fortress"), sim.Options{Mode: sim.Practice, Seed: 1})
}

func TestAnAlarmHasTheExitsAndLootOfTheFortressMannedWithinHalfAMinute(t *testing.T) {
	for _, rung := range []geom.Vec{geom.V(47, 33), geom.V(110, 30), geom.V(22, 58)} {
		s := fortress(t)
		s.Edit(sim.SetInvisible(true))
		s.Wait(5)
		s.Edit(sim.RaiseAlarm(rung))
		s.Wait(30)
		for _, goal := range s.Props.Objectives(nil) {
			manned := slices.ContainsFunc(s.Guards.Near(goal.At.Center(), 2.5, nil), func(id fact.ID) bool {
				return s.Count(s.Guards.Number(id), sim.SubtreeEvent, "start", "stand_watch") > 0
			})
			if !manned && goal.Kind != levels.Key {
				t.Errorf("after an alarm at %v nobody stands watch over the %s at %v", rung, goal.Kind, goal.At)
			}
		}
	}
}

// approach is how hunters came at a thief.
type approach struct {
	// met counts those who came near from ahead or the side, and followed those who came from behind.
	met, followed int
}

// walkUnderAlarm takes a thief through the fortress, and counts how the hunters came.
// A runner would leave all those behind him too far back to count.
func walkUnderAlarm(t *testing.T) (a approach) {
	t.Helper()
	s := fortress(t)
	s.Edit(sim.PlacePlayer(geom.V(47.5, 33.5)), sim.RaiseAlarm(geom.V(47.5, 33.5)))
	walker, came := pilot.New(s.Match), map[fact.ID]int{}
	for _, goal := range []geom.Cell{geom.C(56, 14), geom.C(110, 30), geom.C(61, 45), geom.C(22, 44)} {
		if !walker.HeadFor(goal) {
			t.Fatalf("no way to %v", goal)
		}
		for limit := s.Now + 60*fact.Second; !walker.Arrived() && s.Now < limit; s.Step(walker.Steer(view.Walk)) {
			a.count(s, came)
		}
	}
	return a
}

// count counts each hunter once, and only if it was hunting while still far off, not if the thief ran into it.
func (a *approach) count(s *simtest.Scene, state map[fact.ID]int) {
	const near, coming, counted = 5, 1, 2
	for _, id := range s.Guards.Near(s.Here(), 3*near, nil) {
		switch way := s.Place(id).Sub(s.Here()); {
		case s.View(s.Guards.Number(id)).Mood < view.Searching || state[id] == counted:
		case way.Len() > 2*near:
			state[id] = coming
		case way.Len() > near || state[id] != coming:
		case way.Unit().Dot(s.Poses.Of(s.Thief.ID).Facing) < -0.5:
			state[id], a.followed = counted, a.followed+1
		default:
			state[id], a.met = counted, a.met+1
		}
	}
}

func TestAThirdOfTheHuntersWhoComeNearAWalkingThiefAreNotBehindHim(t *testing.T) {
	a := walkUnderAlarm(t)
	t.Logf("%+v", a)
	if a.met+a.followed < 60 || 2*a.met < a.followed {
		t.Fail()
	}
}
