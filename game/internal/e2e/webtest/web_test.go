//go:build unix

package webtest_test

import (
	"image"
	"image/color"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Colours of the game's palette, which this test cannot import without the engine.
var (
	lamp   = color.RGBA{0xff, 0xc2, 0x7a, 0xff}
	danger = color.RGBA{0xff, 0x54, 0x68, 0xff}
	panel  = color.RGBA{0x11, 0x18, 0x27, 0xff}
)

func count(picture image.Image, wanted color.RGBA) (pixels int) {
	near := func(got uint32, want uint8) bool { return max(got>>8, uint32(want))-min(got>>8, uint32(want)) <= 3 }
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, b, _ := picture.At(x, y).RGBA(); near(r, wanted.R) && near(g, wanted.G) && near(b, wanted.B) {
				pixels++
			}
		}
	}
	return pixels
}

// site is the folder of the browser version, which the first test to ask builds.
var site string

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(site)
}

// serve returns the address of the browser version.
func serve(t *testing.T) string {
	if site == "" {
		var err error
		site, err = os.MkdirTemp("", "tiptoe-web") //nolint:usetesting // It outlasts the test.
		check(t, err)
		build := exec.Command("sh", "tools/web.sh", site)
		build.Dir = "../../../.."
		if out, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	t.Cleanup(server.Close)
	return server.URL
}

func (b *browser) showsTitle() bool { return count(b.picture("title"), lamp) > 200 }

// showsLevel looks for the player's hearts.
func (b *browser) showsLevel() bool { return count(b.picture("level"), danger) > 200 }

func TestTheBrowserVersionPlaysADroppedLevelOpensTheOverlayAndKeepsTheResult(t *testing.T) {
	chromium, address := findChromium(t), serve(t)
	level := filepath.Join(t.TempDir(), "dash.yaml")
	check(t, os.WriteFile(level, []byte("map: |\n  #########\n  #P.$.E#G#\n  #########\n"), 0o600))

	b := openBrowser(t, chromium)
	b.visit(address)
	if bar := b.eval(`document.querySelector("progress").value`); bar != "1" {
		t.Errorf("the loading bar ended at %s", bar)
	}
	b.until("the title shows", b.showsTitle)

	b.drop(level)
	b.until("the level shows", b.showsLevel)
	b.key("ArrowRight", true)
	b.until("the win is saved", func() bool { return strings.Contains(b.eval("JSON.stringify(localStorage)"), "dash.yaml") })
	b.key("ArrowRight", false)

	b.visit(address + "?level=lab")
	b.until("the lab shows", func() bool { return b.eval("location.search") != "" && b.showsLevel() })
	closed := count(b.picture("lab"), panel)
	b.press("F1")
	b.until("the overlay opens", func() bool { return count(b.picture("overlay"), panel) > closed+30_000 })
	if kept := b.eval("JSON.stringify(localStorage)"); !strings.Contains(kept, "dash.yaml") || strings.Contains(kept, "aside") {
		t.Errorf("after a reload the storage holds %s", kept)
	}
}
