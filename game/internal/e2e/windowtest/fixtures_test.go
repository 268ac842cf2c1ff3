//go:build !js

package windowtest_test

import (
	"testing"

	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/record/replay"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
)

// yard has a sentry who looks down the corridor's east half, and cannot see the start.
const yard = `name: Yard
map: |
  ##################
  #................#
  #P...............#
  #................#
  #$E#########...###
  ############...###
  ############...###
  ##################
guards:
  - {at: [13, 6], kind: sentry, facing: north, sight: {range: 8, angle: 70}}
`

// corridor is won by walking east.
const corridor = "########\n#P.$..E#\n########\n"

// playing starts a level in a small window, recording to run.replay.
func playing(t *testing.T, file, level string, args ...string) *windowtest.Game {
	t.Helper()
	home := windowtest.NewHome(t)
	home.Write(file, level)
	return small(home.Start(append(args, "-record", "run.replay", file)...))
}

// small makes frames cheap.
func small(g *windowtest.Game) *windowtest.Game {
	g.Resize(640, 400)
	g.Tick(1)
	return g
}

// recording closes the game and reads its run.replay.
func recording(t *testing.T, g *windowtest.Game) *replay.Replay {
	t.Helper()
	g.Close()
	r, err := replay.Open(g.Path("run.replay"))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// controlsIn lists each change of the controls.
func controlsIn(r *replay.Replay) (changes []sim.Controls) {
	for _, entry := range r.Entries {
		if entry.Controls != nil {
			changes = append(changes, *entry.Controls)
		}
	}
	return changes
}

// playerX returns the pixel column of the player, looking between the HUD's top and bottom.
func playerX(t *testing.T, g *windowtest.Game) int {
	t.Helper()
	count, middle := g.Frame().Part(0, 110, 640, 290).FindShades(ui.Player)
	if count == 0 {
		g.Keep("no-player")
		t.Fatal("the player is not on screen")
	}
	return middle.X
}

func wantNear(t *testing.T, what string, got, want int) {
	t.Helper()
	if got < want-5 || got > want+5 {
		t.Errorf("%s the player is at pixel %d, want %d", what, got, want)
	}
}
