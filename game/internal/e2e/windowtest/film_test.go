//go:build film && !js

package windowtest_test

import (
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/e2e/windowtest"
)

var filmPath = flag.String("film", "", "the GIF to write")

const (
	ticksAFrame = 6
	// Where the sentry is on the screen.
	guardX, guardY = 640, 130
)

// TestFilm plays the scene that the README shows, and checks that it still goes as meant.
func TestFilm(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TIPTOE_SHOTS", folder)
	g := windowtest.Start(t, "-level", "gallery", "-trace", "trace.jsonl")
	frames := 0
	shoot := func(count int, keys ...ebiten.Key) {
		for range count {
			g.Hold(ticksAFrame, keys...)
			g.Keep(fmt.Sprintf("%04d", frames))
			frames++
		}
	}
	// Off camera: up the alley and along the back corridor, to the rotunda's door.
	g.Hold(372, ebiten.KeyW)
	g.Hold(246, ebiten.KeyD)
	g.Tick(420)
	g.Hold(60, ebiten.KeyS, ebiten.KeyC)
	g.Hold(60, ebiten.KeyS)
	// Put a lamp out, and take the jewel a little too boldly.
	shoot(6, ebiten.KeyS)
	shoot(3)
	shoot(3, ebiten.KeyE)
	shoot(1, ebiten.KeyS, ebiten.KeyD)
	shoot(11, ebiten.KeyD)
	shoot(9)
	// Ask why.
	g.Press(ebiten.KeyF1)
	g.Tick(2)
	g.Click(guardX, guardY)
	shoot(12)
	shoot(10, ebiten.KeyA, ebiten.KeyShiftLeft)
	shoot(30)

	if !slices.ContainsFunc(g.Trace("trace.jsonl"), func(e windowtest.Event) bool { return e.Name == "shoot" }) {
		t.Fatal("the sentry never took aim")
	}
	encode := exec.Command("ffmpeg", "-y", "-v", "error", "-framerate", fmt.Sprint(60/ticksAFrame), "-i", filepath.Join(folder, "%04d.png"), "-filter_complex",
		"scale=854:-1:flags=area,split[a][b];[a]palettegen=max_colors=128[p];[b][p]paletteuse=dither=none:diff_mode=rectangle", *filmPath)
	if out, err := encode.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
