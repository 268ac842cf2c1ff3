//go:build film && !js

package windowtest_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/headless/solve"
	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

var filmPath = flag.String("film", "", "the GIF to write")

const (
	framesASecond = 6
	// Where a sergeant on his way to dinner is on the screen, once the overlay is open.
	guardX, guardY = 914, 282
	// Where the switch of the layer of signs and spots is.
	spotsX, spotsY = 290, 446
)

// recordWayToBell has the solver creep through the fortress's drain to the dinner bell, and returns the tick at which it rings it.
func recordWayToBell(t *testing.T, path string) int {
	t.Helper()
	level, err := levels.Open("fortress", levels.Options{Seed: 1, Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	hints, err := solve.ParseHints("22,77; use 36,77")
	if err != nil {
		t.Fatal(err)
	}
	report, err := solve.Examine(t.Context(), level, solve.Options{Match: sim.Options{Seed: 1}, Hints: hints, Budget: 3_000_000}, path)
	if err != nil || len(report.Tools) == 0 || report.Tools[0].What != string(levels.Bell) {
		t.Fatalf("it never got to the bell: %+v (%v)", report, err)
	}
	return int(report.Tools[0].Tick)
}

// TestFilm plays the scene that the README shows, and checks that it still goes as meant. The camera hardly moves, which keeps the GIF small.
func TestFilm(t *testing.T) {
	home, folder := windowtest.NewHome(t), t.TempDir()
	t.Setenv("TIPTOE_SHOTS", folder)
	rung := recordWayToBell(t, home.Path("bell.replay"))
	g := home.Start("-replay", "bell.replay", "-trace", "trace.jsonl")
	frames := 0
	shoot := func(count, ticksEach int, keys ...ebiten.Key) {
		for range count {
			g.Hold(ticksEach, keys...)
			g.Keep(fmt.Sprintf("%04d", frames))
			frames++
		}
	}
	// Off camera, in 13 ticks: turn off the layer that names every seat.
	g.Press(ebiten.KeyF1, ebiten.KeyDigit3)
	g.Click(spotsX, spotsY)
	g.Point(guardX, guardY)
	g.Press(ebiten.KeyDigit1, ebiten.KeyF1)
	// Take over beside the bell, and ring it.
	g.Tick(rung - 15)
	g.Hold(1, ebiten.KeyD)
	shoot(2, 12)
	shoot(3, 10, ebiten.KeyE)
	// Watch the yard empty, at twice the speed.
	g.Hold(36, ebiten.KeyMinus, ebiten.KeyTab)
	g.Hold(40, ebiten.KeyTab)
	shoot(21, 20, ebiten.KeyTab)
	// Ask why.
	g.Hold(1, ebiten.KeyF1, ebiten.KeyTab)
	shoot(4, 12, ebiten.KeyTab)
	g.Holding(func() { g.Click(guardX, guardY) }, ebiten.KeyTab)
	shoot(10, 10, ebiten.KeyTab)

	called := 0
	for _, e := range g.Trace("trace.jsonl") {
		if e.Kind == "start" && e.Name == "answer_summons" {
			called++
		}
	}
	if called < 100 {
		t.Fatalf("only %d guards answered the bell", called)
	}
	encode := exec.Command("ffmpeg", "-y", "-v", "error", "-framerate", fmt.Sprint(framesASecond), "-i", filepath.Join(folder, "%04d.png"), "-filter_complex",
		"scale=854:-1:flags=area,split[a][b];[a]palettegen=max_colors=160[p];[b][p]paletteuse=dither=none:diff_mode=rectangle", "-final_delay", "200", *filmPath)
	if out, err := encode.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if film, err := os.ReadFile(*filmPath); err != nil || len(film) >= 3_000_000 {
		t.Errorf("the film has %d bytes, want under 3 MB (%v)", len(film), err)
	}
}
