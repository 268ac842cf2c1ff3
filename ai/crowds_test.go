package ai_test

import (
	"fmt"
	"testing"

	"tiptoe/ai"
	"tiptoe/ai/dice"
	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/pose"
	"tiptoe/ai/tree"
	"tiptoe/sense"
	"tiptoe/world"
)

// twoCrowds puts two teams, who all see one another, among pillars, with 13 tiles for each agent.
// An agent strolls, and hurries while it sees one of the other team.
func twoCrowds(tb testing.TB, agents int) *ai.Systems {
	rolls, side := dice.New(1), int(geom.Sqrt(float32(agents*14)))
	tiles := make([]world.Tile, side*side)
	for i := range tiles {
		if rolls.Intn(14) == 0 {
			tiles[i] = world.Wall
		}
	}
	place := world.New(side, side, tiles)
	sys := ai.New(ai.Config{Map: place, Walls: place, Seed: 1})
	walk := func(name string, speed float32) tree.Node {
		return sys.Nav.MoveTo(name, func(id fact.ID) (nav.Destination, bool) {
			roll := sys.Dice(id)
			return nav.Destination{Place: sys.Place(id).Add(geom.Heading(roll.Float() * 360).Scale(8)), Speed: speed, Tolerance: 1.5}, true
		})
	}
	mind, err := tree.Build("walker", tree.Forever(tree.Select(
		tree.When(sys.Senses.Sight.Senses("sees_foe", sense.Hostile), walk("hurry", 2.5)),
		walk("stroll", 1.5),
	)))
	if err != nil {
		tb.Fatal(err)
	}
	for sys.Facts.Len() < agents {
		at := pose.Pose{Place: geom.C(rolls.Intn(side), rolls.Intn(side)).Center(), Facing: geom.Heading(rolls.Float() * 360)}
		if place.Walkable(at.Place.Cell()) {
			sys.Spawn(ai.Agent{Pose: at, Radius: 0.28, Team: sense.Team(1 + sys.Facts.Len()%2), Sight: sense.Sensor{Range: 8, HalfAngle: 60, Every: 12}, Tree: mind})
		}
	}
	for range 2 * fact.Second {
		sys.Step()
	}
	return sys
}

// wastedSightWakes runs some ticks, and returns the share of the wakes for sight that changed nothing.
func wastedSightWakes(sys *ai.Systems, ticks fact.Tick) float64 {
	wakes, wasted := 0, 0
	defer sys.Events.Listen(func(e event.Event) {
		if e.Type == event.Wake && e.Name == "sight" {
			if wakes++; e.Wasted {
				wasted++
			}
		}
	})()
	for range ticks {
		sys.Step()
	}
	return float64(wasted) / float64(wakes)
}

func TestInACrowdSightWakesATreeOnlyWhenItsAnswerChanges(t *testing.T) {
	if share := wastedSightWakes(twoCrowds(t, 300), 5*fact.Second); !(share < 0.2) {
		t.Errorf("%.0f%% of the wakes for sight changed nothing", 100*share)
	}
}

func BenchmarkTwoCrowds(b *testing.B) {
	for _, agents := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(agents), func(b *testing.B) {
			sys := twoCrowds(b, agents)
			share := wastedSightWakes(sys, 10*fact.Second) // Memories fill meanwhile.
			for b.Loop() {
				sys.Step()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(agents), "ns/agent")
			b.ReportMetric(100*share, "%wasted")
		})
	}
}
