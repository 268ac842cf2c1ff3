//go:build unix

package treeview_test

import (
	"image"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/internal/userfiles"
	"tiptoe/game/overlay"
	"tiptoe/game/overlay/treeview"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/ui"
	"tiptoe/game/window/debug"
	"tiptoe/game/window/editor"
)

const yard = `map: |
  ############
  #P.........#
  #..........#
  ############
guards:
  - {at: [5, 1], facing: 180}
`

func cpuMilliseconds() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
}

// BenchmarkFrame is a tick of the shipped guard in a fight, and the pane's share of a frame at 1280 x 720.
// It paints in every frame, as the overlay does only while the mouse or the keyboard is at work.
// Without a window, the time of the graphics driver is left out.
func BenchmarkFrame(b *testing.B) {
	for _, name := range []string{"closed", "following", "selected", "panning unfolded"} {
		b.Run(name, func(b *testing.B) {
			line, err := timeline.New(simtest.Level(b, yard), sim.Options{Seed: 1, Mode: sim.Practice})
			if err != nil {
				b.Fatal(err)
			}
			if _, err := line.Edit(sim.SetInvulnerable(true), sim.EndlessAlarm()); err != nil {
				b.Fatal(err)
			}
			o, theme := debug.New(line, debug.Window{Camera: &overlay.Camera{}}), ui.NewDenseTheme(new(ui.Fonts), 1)
			pane := treeview.New(editor.NewTab(o.Overlay, line, userfiles.Folder(b.TempDir()), nil).Trees(o.Name, nil))
			screen, canvas := theme.Screen(theme.Anchor(pane.Build(theme, image.Pt(1268, 664), nil), ui.Start, ui.Start, 6)), ebiten.NewImage(1280, 720)
			guard, _ := line.Match().Guards.ByNumber(0)
			line.Match().Trees.Inspect(guard, name != "closed")
			frame := func() {
				if line.Step(sim.Controls{}); name != "closed" {
					pane.Update(guard)
					screen.Update()
					screen.Draw(canvas)
				}
			}
			for range 120 {
				frame()
			}
			switch name {
			case "selected":
				pane.Select("answer_the_bell")
			case "panning unfolded":
				pane.UnfoldAll(1)
			}
			began, frames := cpuMilliseconds(), 0
			for b.Loop() {
				if frames++; name == "panning unfolded" {
					pane.Pan(geom.V(-2, -4).Scale(float32(1 - frames/200%2*2)))
				}
				frame()
			}
			b.ReportMetric((cpuMilliseconds()-began)/float64(frames), "cpu-ms/frame")
		})
	}
}
