package game

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"tiptoe/game/render"
	"tiptoe/game/ui"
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
	return &menu{build: build, back: func() {}, shade: func(screen *ebiten.Image) { shadeFromLeft(screen, a.theme) }}
}

// shadeFromLeft lets the night close in behind the title's text and leaves the rest clear.
func shadeFromLeft(screen *ebiten.Image, t *ui.Theme) {
	const strips = 96
	size := screen.Bounds().Size()
	for i := range strips {
		left, right := i*size.X/strips, (i+1)*size.X/strips
		x := min(max(float32(left-t.Px(360))/float32(t.Px(520)), 0), 1)
		vector.FillRect(screen, float32(left), 0, float32(right-left), float32(size.Y), ui.Night.Fade(0.94-0.84*x*x*(3-2*x)), false)
	}
}
