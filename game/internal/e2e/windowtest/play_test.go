//go:build !js

package windowtest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/sim"
	"tiptoe/game/sim/actor"
	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
)

func TestThePlayerWalksIntoAConeAndIsSeen(t *testing.T) {
	g := playing(t, "yard.yaml", yard, "-trace", "trace.jsonl")
	g.Tick(120)
	start := playerX(t, g)
	g.Hold(120, ebiten.KeyD)
	g.Hold(120, ebiten.KeyArrowRight)
	if now := playerX(t, g); now < start+200 {
		t.Errorf("the player went from pixel %d to %d", start, now)
	}
	events := g.Trace("trace.jsonl")
	seen := slices.IndexFunc(events, func(e windowtest.Event) bool {
		return e.Kind == "noticed" && e.Name == "sight" && e.Subject == "player"
	})
	if seen < 0 || events[seen].Tick < 240 {
		t.Errorf("want a first sighting after tick 240, got number %d of %+v", seen, events)
	}
}

func TestEveryDeviceReachesTheMatchOnce(t *testing.T) {
	g := playing(t, "yard.yaml", yard)
	g.Hold(5, ebiten.KeyE)
	g.Press(ebiten.KeySpace)
	g.Hold(2, ebiten.KeyW, ebiten.KeyC)
	g.Stick(2, 0, 1)
	g.Pad(ebiten.StandardGamepadButtonRightBottom)
	start := playerX(t, g)
	g.Click(start+200, 200)
	g.Tick(2)
	changes := slices.DeleteFunc(controlsIn(recording(t, g)), func(c sim.Controls) bool { return c == sim.Controls{} })
	want := []sim.Controls{{Use: true}, {Takedown: true}, {MoveY: -127, Gait: actor.Sneak}, {MoveY: 127}, {Use: true}}
	if len(changes) != len(want)+1 || !slices.Equal(changes[:len(want)], want) {
		t.Fatalf("the match got %+v", changes)
	}
	// The camera holds the level's middle row in the middle of the window.
	if throw := changes[len(want)]; !throw.Throw || throw.Aim.Cell().Y != 4 || throw.Aim.X < 6 || throw.Aim.X > 10 {
		t.Errorf("the click became %+v", throw)
	}
}

func TestAWinIsKeptAndRetryStartsAgain(t *testing.T) {
	g := playing(t, "corridor.txt", corridor)
	start := playerX(t, g)
	g.Hold(240, ebiten.KeyD)
	if g.Frame().Part(200, 100, 440, 200).Count(ui.Loot) < 400 {
		t.Error("no rating is shown")
	}
	saved := savedSettings(t, g)
	if best, _ := saved.BestOf(settings.LevelFile(g.Path("corridor.txt"), []byte(corridor))); best.Ticks == 0 || best.Rating == "" {
		t.Errorf("the best result is %+v", best)
	}
	g.Hold(1, ebiten.KeyEnter)
	g.Tick(10)
	wantNear(t, "after a retry", playerX(t, g), start)
	if r := recording(t, g); r.End != 10 {
		t.Errorf("the new run has %d ticks, want 10", r.End)
	}
}

func TestQuickloadReturnsToTheQuicksave(t *testing.T) {
	g := playing(t, "yard.yaml", yard)
	g.Hold(40, ebiten.KeyD)
	g.Press(ebiten.KeyF5)
	saved := playerX(t, g)
	g.Hold(60, ebiten.KeyD)
	g.Press(ebiten.KeyR)
	if restarted := playerX(t, g); restarted > saved-30 {
		t.Errorf("a retry put the player at pixel %d; they saved at %d", restarted, saved)
	}
	g.Press(ebiten.KeyF9)
	wantNear(t, "after a quickload", playerX(t, g), saved)
	if r := recording(t, g); r.End != 43 {
		t.Errorf("the run has %d ticks, want the 41 saved and 2 more", r.End)
	}
}

func TestAReplayPlaysToItsEndAndCanBeTakenOver(t *testing.T) {
	g := playing(t, "yard.yaml", yard)
	g.Hold(60, ebiten.KeyD)
	g.Tick(9)
	end := playerX(t, g)
	g.Close()

	g.Write("first.replay", g.Read("run.replay"))
	g = small(g.Start("-replay", "first.replay", "-record", "run.replay"))
	g.Tick(200)
	wantNear(t, "at the replay's end", playerX(t, g), end)
	g.Hold(5, ebiten.KeyA)
	if r := recording(t, g); r.End != 75 {
		t.Errorf("the run has %d ticks, want the 70 recorded and 5 more", r.End)
	}
}

func TestAReplayThatDiffersSaysSo(t *testing.T) {
	g := playing(t, "yard.yaml", yard)
	g.Hold(70, ebiten.KeyD)
	g.Close()
	g.Write("altered.replay", strings.Replace(g.Read("run.replay"), `"x":127`, `"x":90`, 1))

	g = small(g.Start("-replay", "altered.replay"))
	warned := func() bool { return g.Frame().Count(ui.Deep.Mix(ui.Caution, 0.7)) > 200 }
	early := warned()
	g.Tick(65)
	if late := warned(); early || !late {
		t.Errorf("warned before the first check: %v; after it: %v", early, late)
	}
}
