package menu

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// ShowTitle opens the title screen, whose buttons call play, contracts and quit.
func (s *Stack) ShowTitle(p *Preferences, play, contracts, quit func()) {
	var shapes paint.Batch
	build := func(t *ui.Theme) *ui.Screen {
		buttons := t.Column(
			t.Button("Play", play),
			t.Button("Contracts", contracts),
			t.Button("Controls", p.ShowControls),
			t.Button("Settings", p.ShowSettings),
		)
		buttons.GetWidget().MinWidth = t.Px(260)
		if runtime.GOOS != "js" {
			buttons.AddChild(t.Button("Quit", quit))
		}
		column := t.Column(
			t.Canvas(400, 160, func(dst *ebiten.Image, area image.Rectangle) {
				drawWordmark(&shapes, area, int(ebiten.Tick()))
				shapes.Flush(dst)
			}),
			t.Label(t.Body.In(ui.Muted), "Get in. Take the loot. Get out."),
			t.Space(0, 22),
			t.Row(buttons),
		)
		hint := t.Live(t.Small, 600, func() string {
			if s.Input.UsingGamepad {
				return "Stick or pad to choose  ·  A to confirm  ·  B to go back"
			}
			return "Drop a level file on this window to play it"
		})
		return t.Screen(t.Anchor(column, ui.Start, ui.Middle, 96), t.Anchor(t.Row(t.Space(64, 0), hint), ui.Start, ui.End, 24))
	}
	gradient := shadeGradient()
	s.Push(&Menu{Build: build, Back: func() {}, shade: func(screen *ebiten.Image, t *ui.Theme) {
		op := ebiten.DrawImageOptions{}
		op.GeoM.Scale(float64(t.Scale), float64(screen.Bounds().Dy()))
		screen.DrawImage(gradient, &op)
	}})
}

// shadeGradient returns a row of pixels, one for each point across the window, that is
// dark behind the title's text and fades to clear.
func shadeGradient() *ebiten.Image {
	const dark, width = 360, 900
	strip := image.NewRGBA(image.Rect(0, 0, width, 1))
	for x := range width {
		faded := paint.EaseInOut(paint.Ramp(dark, width, float32(x)))
		strip.Set(x, 0, ui.Night.Fade(0.94*(1-faded)))
	}
	return ebiten.NewImageFromImage(strip)
}
