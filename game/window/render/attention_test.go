package render

import (
	"fmt"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

func guardAt(x float32, mood view.Mood) view.Guard {
	return view.Guard{Number: int(x), Pose: pose.Pose{Place: geom.V(x, 0)}, Mood: mood, Sight: levels.Sight{Range: 8}}
}

func TestOnlyACrowdsConesFadeAndNeverOneThatCouldReachThePlayer(t *testing.T) {
	for _, figure := range levels.Figures() {
		strength := func(x float32, mood view.Mood, cones int) float32 {
			g := guardAt(x, mood)
			g.Look.Figure = figure
			return coneStrength(&g, geom.Vec{}, cones)
		}
		if strength(8, view.Calm, 500) != 1 || strength(30, view.Calm, fewCones) != 1 || strength(30, view.Alert, 500) != 1 {
			t.Errorf("the cone of a %s fades though it is in reach, one of few, or on the player", figure)
		}
		if got := strength(30, view.Searching, 500); got <= 0 || got > 0.2 {
			t.Errorf("the cone of a far %s in a crowd has strength %v", figure, got)
		}
	}
}

func TestTheMostDangerousGuardsComeFirstForIcons(t *testing.T) {
	guards := []view.Guard{guardAt(1, view.Calm), guardAt(6, view.Searching), guardAt(3, view.Searching), guardAt(9, view.Alert), guardAt(14, view.Searching), guardAt(5, view.Calm)}
	guards[4].Activity, guards[5].Awareness = view.RaisingAlarm, 0.2
	byUrgency(guards, geom.Vec{})
	var order []int
	for _, g := range guards {
		order = append(order, g.Number)
	}
	if got := fmt.Sprint(order); got != "[14 5 9 3 6 1]" {
		t.Errorf("the order is %s", got)
	}
}
