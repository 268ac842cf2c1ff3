//go:build !js

package windowtest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/internal/userfiles"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

const (
	up, down, left, right = ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight
	enter, escape         = ebiten.KeyEnter, ebiten.KeyEscape

	padA, padB      = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight
	padUp, padStart = ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonCenterRight
)

func savedSettings(t *testing.T, g *windowtest.Game) settings.Settings {
	t.Helper()
	return settings.Open(userfiles.Folder(g.Path(windowtest.Config(""))), func(message string) { t.Error(message) }).Settings
}

// awaitLevel waits for the loading screen to pass, which is when the recording starts.
func awaitLevel(g *windowtest.Game) {
	g.Until("a level has loaded", func() bool { return g.Has("run.replay") })
}

func TestTheKeyboardReachesSettingsAndTheUsersLevels(t *testing.T) {
	home := windowtest.NewHome(t)
	home.Write(windowtest.Config("levels/mine.yaml"), yard)
	g := small(home.Start("-record", "run.replay"))
	g.Press(down, down, down, enter, left, left, down, left, down, down, right, down, enter, escape)
	if got := savedSettings(t, g); got.Volume != 0.6 || got.Music != 0.6 || got.UISize != 110 || !got.SneakToggles {
		t.Errorf("saved %+v", got)
	}
	g.Press(up, up, up, enter)
	toOwnLevels(g)
	g.Press(enter)
	awaitLevel(g)
	if level := recording(t, g).Header.Level; !strings.Contains(level, "Yard") {
		t.Errorf("played %s", level)
	}
}

func TestAGamepadStartsPausesAndQuits(t *testing.T) {
	g := small(windowtest.Start(t, "-record", "run.replay"))
	g.Pad(padA, padB, padA, padA)
	awaitLevel(g)
	g.Pad(padA) // Closes the briefing.
	g.Stick(10, 1, 0)
	g.Pad(padStart)
	g.Tick(100)
	g.Stick(1, 0, -1)
	g.Pad(padA, padB, padUp, padA)
	if !g.Quit() {
		t.Error("the game is still running")
	}
	r := recording(t, g)
	if first := levels.BuiltIn()[0].Name; !strings.Contains(r.Header.Level, first) || r.End != 11 {
		t.Errorf("want 11 ticks of %s, got %d of %.60q", first, r.End, r.Header.Level)
	}
}

func TestTheMouseWorksTheMenusAndThrowsNoCoinThroughThem(t *testing.T) {
	g := playing(t, "yard.yaml", yard)
	g.Press(escape)
	// The focus ring shows where each control is.
	find := func(keys ...ebiten.Key) (x, y int) {
		g.Press(keys...)
		_, middle := g.Frame().Find(ui.Lamp)
		return middle.X, middle.Y
	}
	resumeX, resumeY := find()
	settingsX, settingsY := find(up, up, right)
	g.Press(up)
	g.Click(settingsX, settingsY)
	_, volume := g.Frame().Part(0, 0, 640, 200).Find(ui.Lamp) // A switch further down is lit too.
	g.Drag(400, volume.Y, 10, volume.Y)
	if volume := savedSettings(t, g).Volume; volume != 0 {
		t.Errorf("the volume is %v after a drag to the left end", volume)
	}
	g.Press(escape)
	g.Click(resumeX, resumeY)
	g.Click(resumeX, resumeY) // The second of a double click.
	g.Tick(6)
	if r := recording(t, g); r.End != 11 || len(controlsIn(r)) > 0 {
		t.Errorf("want 11 idle ticks, got %d with %+v", r.End, controlsIn(r))
	}
}

func TestReboundKeysSwapAndLastToTheNextRun(t *testing.T) {
	g := playing(t, "yard.yaml", yard)
	g.Press(escape, up, up, enter)
	g.Press(enter, escape, enter, ebiten.KeyI)
	g.Press(down, enter, ebiten.KeyD)
	g.Close()

	g = small(g.Start("-record", "run.replay", "yard.yaml"))
	for _, key := range []ebiten.Key{ebiten.KeyW, ebiten.KeyI, ebiten.KeyD, ebiten.KeyS} {
		g.Hold(2, key)
	}
	if got, want := controlsIn(recording(t, g)), []sim.Controls{{MoveY: -127}, {MoveY: 127}, {MoveX: 127}}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestDamagedSettingsAreSetAsideWithAMessage(t *testing.T) {
	home := windowtest.NewHome(t)
	home.Write(windowtest.Config("settings.json"), "{oops")
	home.Write("yard.yaml", yard)
	g := small(home.Start("yard.yaml"))
	if g.Frame().Count(ui.Deep.Mix(ui.Caution, 0.7)) < 200 {
		t.Error("no warning is shown")
	}
	if kept := g.Read(windowtest.Config("settings.aside-1.json")); kept != "{oops" {
		t.Errorf("set aside %q", kept)
	}
}
