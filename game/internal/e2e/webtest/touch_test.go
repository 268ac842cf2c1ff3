//go:build unix

package webtest_test

import (
	"image"
	"strings"
	"testing"
)

// playerSize counts the pixels of the player's colour, which the light tints a little.
func (b *browser) playerSize() int {
	pixels, _ := locate(b.picture("zoom"), player, 24)
	return pixels
}

func TestAPhonePausesZoomsAndWinsByTouch(t *testing.T) {
	chromium, address := findChromium(t), serve(t)
	b := openBrowser(t, chromium)
	b.resize(390, 844, 1.5)
	b.call("Emulation.setTouchEmulationEnabled", `{"enabled": true, "maxTouchPoints": 5}`)
	b.visit(address + "?mute" + linkTo(t, dash))
	b.until("the level shows", b.showsLevel)

	// A touchpad's small steps zoom no more than they would on a desktop.
	before := b.playerSize()
	for range 5 {
		b.call("Input.dispatchMouseEvent", `{"type": "mouseWheel", "x": 0, "y": 0, "deltaX": 0, "deltaY": -2}`)
		b.frames(1)
	}
	if after := b.playerSize(); before == 0 || after > before*4/3 {
		t.Errorf("ten pixels of scrolling took the player from %d pixels to %d", before, after)
	}
	b.touch("Start", image.Pt(220, 300), image.Pt(280, 300))
	b.touch("Move", image.Pt(160, 300), image.Pt(340, 300))
	b.touch("Cancel")
	b.until("the pinch has zoomed in", func() bool { return b.playerSize() > before*5/3 })

	b.tap(image.Pt(363, 119))
	b.until("it pauses", b.showsDialog)
	_, resume := locate(b.picture("paused"), lamp, 3)
	b.tap(resume.Mul(2).Div(3))
	b.until("it goes on", b.showsLevel)

	b.resize(844, 390, 1.5)
	b.frames(2)
	b.touch("Start", image.Pt(100, 300))
	b.touch("Move", image.Pt(190, 300))
	b.until("the win is saved", func() bool { return strings.Contains(b.settings(), "shared.zip") })
}
