package wakes_test

import (
	"strings"
	"testing"

	"tiptoe/ai/tree"
	"tiptoe/game/internal/wakes"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/levels"
)

const guardsARoom = 6

// lab plays a minute of the lab. A cure replaces text in its trees.
func lab(t *testing.T, cure ...string) *simtest.Scene {
	t.Helper()
	level, err := levels.Open("lab", levels.Options{Seed: 1, Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	for i := range level.Trees {
		level.Trees[i].Text = strings.NewReplacer(cure...).Replace(level.Trees[i].Text)
	}
	s := simtest.Start(t, level, sim.Options{Seed: 1, Mode: sim.Practice})
	s.Wait(60)
	return s
}

func hints(s *simtest.Scene) map[string]string {
	hinted := map[string]string{}
	for _, c := range s.Trees.Profile() {
		if hint := wakes.Hint(c, int(s.Now)); hint != "" {
			hinted[c.Name] = hint
		}
	}
	return hinted
}

func TestTheLabsRoomsBehaveAlikeAndDifferInPasses(t *testing.T) {
	s := lab(t)
	for first := range guardsARoom {
		watched, polled, written := first, first+guardsARoom, first+2*guardsARoom
		rests := s.Count(watched, sim.TaskEvent, "start", "rest")
		for _, other := range []int{polled, written} {
			// Each guard sets off after a hesitation of its own, so one may be a rest ahead.
			if got := s.Count(other, sim.TaskEvent, "start", "rest"); rests < 4 || got < rests-1 || got > rests+1 {
				t.Errorf("guard %d rests %d times, and guard %d %d times", watched, rests, other, got)
			}
		}
		woken := func(guard int) int { return s.Count(guard, sim.WakeEvent, "", "") }
		if woken(watched) > 3*rests+1 || woken(polled) < int(s.Now) || woken(written) < int(s.Now)/2 {
			t.Errorf("the rooms wake %d, %d and %d times in %d ticks", woken(watched), woken(polled), woken(written), s.Now)
		}
	}
}

func TestTheLabGetsItsTwoHintsAndTheCureChangesOnlyTheCost(t *testing.T) {
	sick, cured := lab(t), lab(t, "walked_polled(12)", "tired", "walked(12)", "tired")
	if got := hints(sick); len(got) != 2 || !strings.Contains(got["walked_polled(12)"], "polled") || !strings.Contains(got["walked"], "every tick") {
		t.Errorf("the hints are %q", got)
	}
	if got := hints(cured); len(got) > 0 || 50*cured.Trees.Stats().Passes > sick.Trees.Stats().Passes {
		t.Errorf("cured, it has hints %q and %d passes", got, cured.Trees.Stats().Passes)
	}
	if sick.Hash() != cured.Hash() {
		t.Error("the cure changed what the guards do")
	}
}

func TestHintsGoOnlyToCausesThatAreOftenWasted(t *testing.T) {
	const ticks = 600
	for want, c := range map[string]tree.CauseCount{
		"narrower":     {Reason: tree.ReasonFact, Wakes: 200, Wasted: 170},
		"loop":         {Reason: tree.ReasonTimer, Wakes: 600, Wasted: 600},
		"switched off": {Reason: tree.ReasonPoll, Name: tree.EveryTick, Wakes: 1},
	} {
		if got := wakes.Hint(c, ticks); !strings.Contains(got, want) {
			t.Errorf("%+v gets %q", c, got)
		}
	}
	for _, c := range []tree.CauseCount{{Reason: tree.ReasonFact, Wakes: 9000, Wasted: 4000}, {Reason: tree.ReasonFact, Wakes: 5, Wasted: 5}} {
		if got := wakes.Hint(c, ticks); got != "" {
			t.Errorf("%+v gets %q", c, got)
		}
	}
}
