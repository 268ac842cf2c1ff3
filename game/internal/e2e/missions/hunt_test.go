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

func fortress(t *testing.T, seed uint64) *simtest.Scene {
	t.Helper()
	return simtest.Start(t, open(t, "fortress"), sim.Options{Mode: sim.Practice, Seed: seed})
}

func TestAnAlarmHasTheExitsAndLootOfTheFortressMannedWithinHalfAMinute(t *testing.T) {
	for _, rung := range []geom.Vec{geom.V(47, 33), geom.V(110, 30), geom.V(22, 58)} {
		s := fortress(t, 1)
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

// A runner would leave all those behind him too far back to count.
func TestAThirdOfTheHuntersWhoComeNearAWalkingThiefAreNotBehindHim(t *testing.T) {
	const near = 4
	s := fortress(t, 1)
	s.Edit(sim.PlacePlayer(geom.V(47.5, 33.5)), sim.RaiseAlarm(geom.V(47.5, 33.5)))
	runner := pilot.New(s.Match)
	// Only those who were hunting while still far off count, not those whom he ran into.
	came, counted, behind := map[fact.ID]bool{}, map[fact.ID]bool{}, 0
	for _, goal := range []geom.Cell{geom.C(56, 14), geom.C(110, 30), geom.C(61, 45), geom.C(22, 44), geom.C(110, 46)} {
		if !runner.HeadFor(goal) {
			t.Fatalf("no way to %v", goal)
		}
		for limit := s.Now + patience; !runner.Arrived() && s.Now < limit; {
			s.Do(runner.Steer(view.Walk))
			for _, id := range s.Guards.Near(s.Here(), 3*near, nil) {
				way := s.Place(id).Sub(s.Here())
				switch hunting := s.View(s.Guards.Number(id)).Mood >= view.Searching; {
				case !hunting || counted[id]:
				case way.Len() > 2*near:
					came[id] = true
				case way.Len() <= near && came[id]:
					counted[id] = true
					if way.Unit().Dot(s.Poses.Of(s.Thief.ID).Facing) < -0.5 {
						behind++
					}
				}
			}
		}
	}
	t.Logf("%d hunters came near, %d of them from behind", len(counted), behind)
	if len(counted) < 20 || 3*behind > 2*len(counted) {
		t.Fail()
	}
}
