package window

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
	"tiptoe/game/window/render"
	"tiptoe/game/window/render/paint"
)

// showTitle leaves whatever is going on for the title screen.
func (a *app) showTitle() {
	a.setScene(func() scene { return newBackdrop(a) })
	a.push(a.titleMenu())
}

func (a *app) showLevels() {
	a.showTitle()
	a.push(a.levelMenu())
}

func (a *app) titleMenu() *menu {
	var shapes render.Batch
	build := func(t *ui.Theme) *ui.Screen {
		buttons := t.Column(
			t.Button("Play", a.opens(a.levelMenu)),
			t.Button("Controls", a.opens(a.controlsMenu)),
			t.Button("Settings", a.opens(a.settingsMenu)),
		)
		buttons.GetWidget().MinWidth = t.Px(260)
		if runtime.GOOS != "js" {
			buttons.AddChild(t.Button("Quit", func() { a.quit = true }))
		}
		column := t.Column(
			t.Canvas(400, 160, func(dst *ebiten.Image, area image.Rectangle) {
				drawWordmark(&shapes, area, a.input.updates)
				shapes.Flush(dst)
			}),
			t.Label(t.Body.In(ui.Muted), "Get in. Take the loot. Get out."),
			t.Space(0, 22),
			t.Row(buttons),
		)
		hint := t.Live(t.Small, 600, func() string {
			if a.input.padding {
				return "Stick or pad to choose  ·  A to confirm  ·  B to go back"
			}
			return "Drop a level file on this window to play it"
		})
		return t.Screen(t.Anchor(column, ui.Start, ui.Middle, 96), t.Anchor(t.Row(t.Space(64, 0), hint), ui.Start, ui.End, 24))
	}
	dusk := duskStrip()
	return &menu{build: build, back: func() {}, shade: func(screen *ebiten.Image) {
		op := ebiten.DrawImageOptions{}
		op.GeoM.Scale(float64(a.theme.Scale), float64(a.size.Y))
		screen.DrawImage(dusk, &op)
	}}
}

// duskStrip returns a row of pixels, one for each point across the window, in
// which the night closes in behind the title's text and leaves the rest clear.
func duskStrip() *ebiten.Image {
	const dark, width = 360, 900
	strip := image.NewRGBA(image.Rect(0, 0, width, 1))
	for x := range width {
		lifted := paint.EaseInOut(paint.Ramp(dark, width, float32(x)))
		strip.Set(x, 0, ui.Night.Fade(0.94*(1-lifted)))
	}
	return ebiten.NewImageFromImage(strip)
}
