package menu

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/browser"
	"tiptoe/game/ui"
	"tiptoe/game/window/input"
	"tiptoe/game/window/render/paint"
)

// ShowTitle opens the title screen, whose buttons call play, contracts and quit.
func (s *Stack) ShowTitle(p *Preferences, play, contracts, quit func()) {
	build := func(t *ui.Theme) *ui.Screen {
		buttons := []ui.Widget{
			t.Button("Play", play),
			t.Button("Contracts", contracts),
			t.Button("Controls", p.ShowControls),
			t.Button("Settings", p.ShowSettings),
		}
		if !browser.Present {
			buttons = append(buttons, t.Button("Quit", quit))
		}
		if t.Compact() {
			return compactTitle(t, buttons)
		}
		list := t.Column(buttons...)
		list.GetWidget().MinWidth = t.Px(260)
		column := t.Column(wordmark(t, 400), t.Label(t.Body.In(ui.Muted), tagline), t.Space(0, 22), t.Row(list))
		return t.Screen(t.Anchor(column, ui.Start, ui.Middle, 96), t.Anchor(t.Row(t.Space(64, 0), t.Live(t.Small, 600, s.titleHint)), ui.Start, ui.End, 24))
	}
	gradient := shadeGradient()
	s.Push(&Menu{Build: build, Back: func() {}, shade: func(screen *ebiten.Image, t *ui.Theme) {
		if t.Compact() {
			shadeEvenly(screen, 0.8)
			return
		}
		op := ebiten.DrawImageOptions{}
		op.GeoM.Scale(float64(t.Scale), float64(screen.Bounds().Dy()))
		screen.DrawImage(gradient, &op)
	}})
}

const tagline = "Get in. Take the loot. Get out."

func (s *Stack) titleHint() string {
	switch s.Input.Using {
	case input.Gamepad:
		return "Stick or pad to choose  ·  A to confirm  ·  B to go back"
	case input.Touch:
		return ""
	}
	return "Drop a level file on this window to play it"
}

// compactTitle stands in the middle of a small window, and gives the wordmark the height that the buttons leave.
func compactTitle(t *ui.Theme, buttons []ui.Widget) *ui.Screen {
	const rowHeight, otherHeight = 52, 56
	columns := 1
	if t.Room.Y < len(buttons)*rowHeight+otherHeight+100 {
		columns = 2
	}
	spare := t.Room.Y - (len(buttons)+columns-1)/columns*rowHeight - otherHeight
	mark := wordmark(t, min(t.Fit(340), float32(spare)*wordmarkAspect))
	mark.GetWidget().LayoutData = widget.RowLayoutData{Position: widget.RowLayoutPositionCenter}
	column := t.Column(mark, t.Label(t.Body.In(ui.Muted).Centered(), tagline), t.Space(t.Fit(340), 6), t.Grid(columns, buttons...))
	return t.Screen(t.Anchor(column, ui.Middle, ui.Middle, 0))
}

const wordmarkAspect = 2.5

func wordmark(t *ui.Theme, width float32) ui.Widget {
	var shapes paint.Batch
	return t.Canvas(width, width/wordmarkAspect, func(dst *ebiten.Image, area image.Rectangle) {
		drawWordmark(&shapes, area, int(ebiten.Tick()))
		shapes.Flush(dst)
	})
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
