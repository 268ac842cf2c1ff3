//go:build unix

package webtest_test

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"testing"
)

// beforeLoading has a script run in each page before the page's own.
func (b *browser) beforeLoading(script string) {
	b.call("Page.enable", "{}")
	b.call("Page.addScriptToEvaluateOnNewDocument", fmt.Sprintf(`{"source": %q}`, script))
}

// keyOfMoveUp returns the pixels that name the first action's key, on the controls screen of a small window.
func (b *browser) keyOfMoveUp(name string) (pixels [50 * 20]color.Color) {
	picture, corner := b.picture(name), image.Pt(320, 85)
	for i := range pixels {
		pixels[i] = picture.At(corner.X+i%50, corner.Y+i/50)
	}
	return pixels
}

func TestTwoTabsOnTwoKeyboardLayoutsKeepEachOthersChangesUntilTheStorageIsFull(t *testing.T) {
	chromium, address := findChromium(t), serve(t)
	azerty, qwerty := openBrowser(t, chromium), openBrowser(t, chromium)
	azerty.beforeLoading("navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z'], ['KeyA', 'q']])")
	for _, b := range []*browser{azerty, qwerty} {
		b.resize(400, 300, 1)
		b.beforeLoading("document.hasFocus = () => !window.away")
		b.visit(address + "?mute" + linkTo(t, dash))
		b.until("the level shows", b.showsLevel)
		b.eval("window.away = true")
		b.until("leaving the page has paused the game", b.showsDialog)
		b.eval("window.away = false")
		b.pressEach("ArrowUp", "ArrowUp", "Enter")
	}
	w := qwerty.keyOfMoveUp("qwerty")
	qwerty.pressEach("Enter", "KeyZ")
	if z, got := qwerty.keyOfMoveUp("rebound"), azerty.keyOfMoveUp("azerty"); got != z || got == w {
		t.Errorf("on AZERTY the key of Move up looks like Z: %v; like W: %v", got == z, got == w)
	}

	azerty.pressEach("Escape", "ArrowRight", "Enter", "ArrowLeft")
	var saved struct {
		Volume float32
		Keys   map[string]string
	}
	check(t, json.Unmarshal([]byte(qwerty.settings()), &saved))
	if saved.Volume != 0.7 || saved.Keys["up"] != "Z" {
		t.Errorf("the storage holds %+v", saved)
	}
	qwerty.closeTab()
	// These share the page, which is slow to load.
	wantReloadLeftAlone(t, azerty)
	wantFullStorageTold(t, azerty)
}

func wantReloadLeftAlone(t *testing.T, b *browser) {
	for keys, wantFree := range map[string]string{"ctrlKey: true": "true", "metaKey: true": "true", "shiftKey: true": "false"} {
		// A repeat does nothing in the game, but is kept from the browser like any other key.
		event := `new KeyboardEvent("keydown", {key: "r", code: "KeyR", repeat: true, bubbles: true, cancelable: true, ` + keys + "})"
		if free := b.eval(`document.querySelector("canvas").dispatchEvent(` + event + ")"); free != wantFree {
			t.Errorf("R with %s reaches the browser: %s", keys, free)
		}
	}
}

func wantFullStorageTold(t *testing.T, b *browser) {
	b.eval(`(() => {
		for (let size = 1 << 23, n = 0; size > 0;) {
			try { localStorage.setItem("ballast" + n++, "x".repeat(size)) } catch { size >>= 1 }
		}
	})()`)
	before := b.settings()
	b.drop(filepath.Join(folderOf(t, map[string]string{"dash.yaml": dash}), "dash.yaml"))
	warningBorder, errorBorder := color.RGBA{0xb8, 0x77, 0x3b, 0xff}, color.RGBA{0xb8, 0x42, 0x55, 0xff}
	b.until("the level plays, with a warning that it is not kept", func() bool { return b.showsLevel() && count(b.picture("unkept"), warningBorder) > 300 })
	b.key("ArrowRight", true)
	b.until("it says that the win is not saved", func() bool { return count(b.picture("unsaved"), errorBorder) > 300 })
	if after := b.settings(); after != before {
		t.Errorf("the settings went from %s to %s", before, after)
	}
}
