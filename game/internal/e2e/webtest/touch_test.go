//go:build unix

package webtest_test

import (
	"image"
	"strings"
	"testing"
)

// playerSize counts the pixels of the player, who stands in the middle third of the screen.
func (b *browser) playerSize() int {
	picture := b.picture("zoom")
	size := picture.Bounds().Size()
	return count(picture.(interface {
		SubImage(image.Rectangle) image.Image
	}).SubImage(image.Rect(0, size.Y/3, size.X, 2*size.Y/3)), player)
}

func TestAPhonePausesZoomsAndWinsByTouch(t *testing.T) {
	chromium, address := findChromium(t), serve(t)
	b := openBrowser(t, chromium)
	b.resize(390, 844, 1.25)
	b.call("Emulation.setTouchEmulationEnabled", `{"enabled": true, "maxTouchPoints": 5}`)
	b.visit(address + "?mute" + linkTo(t, dash))
	b.until("the level shows", b.showsLevel)

	// A touchpad's small steps zoom no more than they would on a desktop.
	before := b.playerSize()
	for range 5 {
		b.call("Input.dispatchMouseEvent", `{"type": "mouseWheel", "x": 0, "y": 0, "deltaX": 0, "deltaY": -2}`)
		b.frames(1)
	}
	if after := b.playerSize(); before == 0 || after > before*5/4 {
		t.Errorf("ten pixels of scrolling took the player from %d pixels to %d", before, after)
	}
	b.touch("Start", image.Pt(220, 300), image.Pt(280, 300))
	b.touch("Move", image.Pt(160, 300), image.Pt(340, 300))
	b.touch("Cancel")
	b.until("the pinch has zoomed in", func() bool { return b.playerSize() > 2*before })

	pause, resume := image.Pt(363, 119), image.Pt(195, 333)
	b.tap(pause)
	b.until("it pauses", b.showsDialog)
	b.tap(resume)
	b.until("it goes on", b.showsLevel)

	b.resize(844, 390, 1.25)
	b.frames(2)
	b.touch("Start", image.Pt(100, 300))
	b.touch("Move", image.Pt(190, 300))
	b.until("the win is saved", func() bool { return strings.Contains(b.settings(), "shared.zip") })
}
