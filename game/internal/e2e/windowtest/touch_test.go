//go:build !js

package windowtest_test

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/touch"
)

// onScreen returns the middle of each touch button in a window.
func onScreen(width, height float32) (middles [touch.ButtonCount]image.Point) {
	player := view.Player{Coins: 1}
	player.Supplies.Smoke, player.Supplies.Wedges, player.Supplies.Shoves = 1, 1, 1
	for button, circle := range touch.Arrange(geom.V(width, height), 0.9, player).Circles {
		middles[button] = image.Pt(int(circle.Center.X), int(circle.Center.Y))
	}
	return middles
}

func TestEveryTouchControlReachesTheMatch(t *testing.T) {
	g := playing(t, "yard.yaml", yard+"coins: 3\nsmoke: 1\nwedges: 1\nshoves: 1\n")
	g.Resize(390, 844)
	g.Tick(2)
	buttons, thumb := onScreen(390, 844), image.Pt(90, 690)
	g.Swipe(thumb, thumb.Add(image.Pt(20, 0)), thumb.Add(image.Pt(50, 0)), thumb.Add(image.Pt(90, 0)))
	for _, button := range []touch.Button{touch.Use, touch.Takedown, touch.Wedge, touch.Shove, touch.Smoke} {
		g.Swipe(buttons[button])
	}
	coin := buttons[touch.Throw]
	g.Swipe(coin, coin.Add(image.Pt(40, 0)), coin)
	g.Swipe(coin, coin.Add(image.Pt(40, 0)))
	g.Swipe(buttons[touch.Pause])
	g.Tick(100)
	r := recording(t, g)
	changes := slices.DeleteFunc(controlsIn(r), func(c sim.Controls) bool { return c == sim.Controls{} })
	want := []sim.Controls{
		{Gait: view.Sneak}, {MoveX: 127, Gait: view.Sneak}, {MoveX: 127}, {MoveX: 127, Gait: view.Run},
		{Use: true}, {Takedown: true}, {Wedge: true}, {Shove: true}, {Smoke: true},
	}
	if len(changes) != len(want)+1 || !slices.Equal(changes[:len(want)], want) || r.End > 60 {
		t.Fatalf("in %d ticks the match got %+v", r.End, changes)
	}
	if throw := changes[len(want)]; !throw.Throw || throw.Aim.Cell() != geom.C(6, 2) {
		t.Errorf("the drag became %+v", throw)
	}
}

func TestAFingerScrollsAMenuWithoutWorkingWhatItStartsOn(t *testing.T) {
	g := playing(t, "yard.yaml", yard)
	g.Resize(400, 300)
	g.Press(escape, up, up, right, enter)
	_, volume := g.Frame().Part(0, 50, 400, 90).Find(ui.Lamp)
	g.Swipe(image.Pt(300, 160), image.Pt(300, 150), image.Pt(300, 140))
	g.Frame()
	g.Swipe(image.Pt(300, volume.Y), image.Pt(300, volume.Y-30), image.Pt(300, 0))
	if g.Has(windowtest.Config("settings.json")) {
		t.Fatalf("scrolling changed the settings to %+v", savedSettings(t, g))
	}
	g.Tick(30)
	g.Frame()
	g.Swipe(image.Pt(300, 215), image.Pt(303, 218))
	if got := savedSettings(t, g); !got.HideGhost {
		t.Errorf("a tap on the last row gave %+v", got)
	}
}

func TestAGamepadRebindsItsOwnButtonsWhichLastToTheNextRun(t *testing.T) {
	const padDown, padSelect = ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonCenterLeft
	g := playing(t, "yard.yaml", yard)
	g.Pad(padStart, padUp, padUp, padA)
	g.Pad(padDown, padDown, padDown, padDown, padDown, padDown, padA, padB) // Use takes the button of Shove.
	g.Pad(padDown, padA, padStart, padA, padSelect)
	g.Close()

	g = small(g.Start("-record", "run.replay", "yard.yaml"))
	g.Pad(padA, padB, ebiten.StandardGamepadButtonRightLeft, padSelect)
	changes := slices.DeleteFunc(controlsIn(recording(t, g)), func(c sim.Controls) bool { return c == sim.Controls{} })
	if want := []sim.Controls{{Shove: true}, {Use: true}, {Takedown: true}}; !slices.Equal(changes, want) {
		t.Errorf("the match got %+v", changes)
	}
}

func TestATabletOpensTheOverlayInspectsAGuardZoomsAndClosesIt(t *testing.T) {
	home := windowtest.NewHome(t)
	home.Write("yard.yaml", yard)
	r := reading(t, home.Start("yard.yaml"))
	r.Swipe(image.Pt(900, 100))
	r.Swipe(image.Pt(1250, 30))
	r.Press(up, up, up) // The focus ring shows where the button is.
	_, overlay := r.Frame().Find(ui.Lamp)
	r.Swipe(overlay)
	r.Swipe(r.read(r.Frame(), r.Strong, "Whole level"))
	r.Swipe(yardTile(13, 6), yardTile(13, 6).Add(image.Pt(7, 0)))
	frame := r.Frame()
	r.Keep("tablet")
	r.read(frame, r.Strong, "Guard 0, sentry")

	// A pinch zooms about the first finger.
	before, at := frame.Part(330, 0, 920, 660).FindShades(ui.Player)
	r.Touch(2, at, at.Add(image.Pt(60, 0)))
	r.Touch(2, at, at.Add(image.Pt(90, 0)))
	r.Touch(2, at, at.Add(image.Pt(130, 0)))
	r.Touch(2)
	if after, _ := r.Frame().Part(330, 0, 920, 660).FindShades(ui.Player); before == 0 || after < 3*before {
		t.Errorf("a pinch took the player from %d pixels to %d", before, after)
	}
	r.Swipe(r.read(frame, r.Strong, "Close"))
	if _, open := find(r.Frame(), r.Strong, "Whole level"); open {
		t.Error("the overlay is still open")
	}
}
