//go:build !js

package windowtest_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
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
	want := []sim.Controls{{Use: true}, {Takedown: true}, {MoveY: -127, Gait: view.Sneak}, {MoveY: 127}, {Use: true}}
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

// altered records a win on a corridor, and returns the game's home with that replay, in which the player is now slower.
func altered(t *testing.T, change func(string) string) windowtest.Home {
	g := playing(t, "corridor.txt", "############\n#P....$...E#\n############\n")
	g.Hold(170, ebiten.KeyD)
	g.Close()
	g.Write("altered.replay", change(strings.Replace(g.Read("run.replay"), `"x":127`, `"x":30`, 1)))
	return g.Home
}

func warned(g *windowtest.Game) bool { return g.Frame().Count(ui.Deep.Mix(ui.Caution, 0.7)) > 200 }

func TestAReplayThatDiffersShowsItsTrackAndItsOwnEnding(t *testing.T) {
	g := small(altered(t, func(text string) string { return text }).Start("-replay", "altered.replay"))
	start, early := playerX(t, g), warned(g)
	g.Tick(140)
	g.Keep("track")
	if !warned(g) || early || playerX(t, g) < start+200 {
		t.Errorf("warned before the first check: %v; after it: %v; the player went from %d to %d", early, warned(g), start, playerX(t, g))
	}
	g.Tick(100)
	if g.Keep("track-results"); g.Frame().Count(ui.Loot) < 300 {
		t.Error("there is no rating on screen")
	}
}

func TestAReplayOfFormatOneThatDiffersStopsAndOffersToPlayOn(t *testing.T) {
	g := small(altered(t, func(text string) string {
		text = regexp.MustCompile(`.*"(track|outcome)".*\n|"recorded_with":"[^"]*",`).ReplaceAllString(text, "")
		return strings.Replace(text, `"tiptoe_replay":2`, `"tiptoe_replay":1`, 1)
	}).Start("-replay", "altered.replay", "-record", "run.replay"))
	g.Tick(300)
	g.Keep("stopped")
	g.Press(ebiten.KeyEnter)
	if g.Tick(98); !warned(g) {
		t.Error("nothing says that this is not the recorded run")
	}
	if r := recording(t, g); r.End < 98 || r.End > 100 {
		t.Errorf("it played %d ticks after it stopped", r.End)
	}
}

func TestAQuicksaveKeepsTheCrouchAndWorksOnThePauseScreen(t *testing.T) {
	home := windowtest.NewHome(t)
	home.Write(windowtest.Config("settings.json"), `{"version": 1, "sneak_toggles": true}`)
	home.Write("yard.yaml", yard)
	g := small(home.Start("-record", "run.replay", "yard.yaml"))
	g.Press(ebiten.KeyC, ebiten.KeyEscape, ebiten.KeyF5, ebiten.KeyEscape, ebiten.KeyC)
	g.Tick(50)
	g.Press(ebiten.KeyF9)
	r := recording(t, g)
	if changes := controlsIn(r); r.End > 10 || len(changes) != 1 || changes[0].Gait != view.Sneak {
		t.Errorf("after %d ticks the controls are %+v", r.End, changes)
	}
}

func TestEscapeOnTheCaughtScreenKeepsTheQuicksave(t *testing.T) {
	g := playing(t, "trap.yaml", "map: |\n  P....$E\nguards: [{at: [3, 0], kind: sentry, facing: west}]\n")
	g.Press(ebiten.KeyF5)
	g.Tick(900)
	g.Press(ebiten.KeyEscape, ebiten.KeyF9)
	if r := recording(t, g); r.End > 10 || r.Outcome.Result != "unfinished" {
		t.Errorf("the run is %v", r.Outcome)
	}
}

func TestTheKeysAndButtonsOfTheSuppliesReachTheMatch(t *testing.T) {
	g := playing(t, "yard.yaml", yard)
	g.Press(ebiten.KeyDigit1, ebiten.KeyDigit2, ebiten.KeyDigit3)
	g.Pad(ebiten.StandardGamepadButtonRightTop, ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonRightRight)
	g.Tick(2)
	changes := slices.DeleteFunc(controlsIn(recording(t, g)), func(c sim.Controls) bool { return c == sim.Controls{} })
	if want := slices.Repeat([]sim.Controls{{Smoke: true}, {Wedge: true}, {Shove: true}}, 2); !slices.Equal(changes, want) {
		t.Errorf("the match got %+v", changes)
	}
}
