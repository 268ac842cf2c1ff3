package guard_test

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// withBody starts a level by felling guard 0, and takes the player out of it.
func withBody(t *testing.T, yaml string) *simtest.Scene {
	t.Helper()
	s := simtest.Play(t, yaml)
	s.Edit(sim.SetInvisible(true))
	if s.Do(sim.Controls{Takedown: true}); !s.View(0).Down {
		t.Fatal("the takedown failed")
	}
	return s
}

func TestACameraCalmsDownAfterAGlimpse(t *testing.T) {
	s := simtest.Play(t, "map: |\n  P.......\nguards: [{at: [7, 0], kind: camera, facing: west, sweep: 0}]")
	s.Until(5, "it is suspicious", func() bool { return s.View(0).Mood == view.Suspicious })
	s.Wait(0.2)
	s.Edit(sim.SetInvisible(true))
	s.UntilTask(1, 0, "start", "turn")
	if s.Until(5, "it is calm", func() bool { return s.View(0).Mood == view.Calm }); s.Cued(view.AlarmRaised) {
		t.Error("it rang the alarm")
	}
}

func TestACameraRingsTheAlarmOnceForABodyAndCallsGuardsToIt(t *testing.T) {
	for _, tile := range []string{".", "#"} {
		s := withBody(t, "map: |\n  P........"+tile+`..
guards:
  - {at: [1, 0], kind: sentry, facing: east}
  - {at: [8, 0], kind: camera, facing: west, operator: none}
  - {at: [11, 0], kind: sentry, facing: east}`)
		s.Wait(120)
		if rung := s.Count(1, sim.TaskEvent, "success", "raise_alarm"); rung != 1 || s.View(1).Mood != view.Calm || s.View(0).Down != (tile == "#") {
			t.Errorf("with %s before the sentry, it rang %d times: %+v; the body: %+v", tile, rung, s.View(1), s.View(0))
		}
	}
}

const dogAndBody = `
map: |
  P...........
  ........#...
guards:
  - {at: [1, 0], kind: sentry, facing: east}
  - {kind: dog, patrol: [[7, 1], [3, 0]]}`

func TestADogLooksIntoABodyOnce(t *testing.T) {
	s := withBody(t, dogAndBody)
	s.Wait(90)
	if sniffs := s.Count(1, sim.TaskEvent, "start", "sniff"); sniffs != 1 || !s.Cued(view.Bark) || s.View(1).Mood != view.Calm {
		t.Errorf("it sniffed %d times: %+v", sniffs, s.View(1))
	}
}

func TestADogCallsAGuardToABody(t *testing.T) {
	s := withBody(t, dogAndBody+"\n  - {at: [9, 1], kind: sentry, facing: east}")
	s.UntilTask(25, 2, "success", "revive")
}

func TestALeadThatATreeNeverDealsWithLapses(t *testing.T) {
	for tree, seconds := range map[string]float64{
		"tree: hold_post": 10,
		"include: sentry.tree.yaml\nsubtrees: {look_into_it: [turn, investigate, look_around]}": 16,
		"tree: {select: [{when: was_bumped, do: drop_lead}, hold_post]}":                        125,
	} {
		s := simtest.Play(t, "map: |\n  ......#P\nguards: [{at: [0, 0], kind: sentry, tree: t.tree.yaml}]", levels.TreeFile{Name: "t.tree.yaml", Text: tree})
		s.Edit(sim.MakeNoise(geom.V(5.5, 0.5), 8))
		if s.Wait(5); s.View(0).Mood != view.Suspicious {
			t.Fatalf("%s: it has no lead", tree)
		}
		s.Until(seconds-5, tree+" is calm", func() bool { return s.View(0).Mood == view.Calm })
	}
}
