package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
)

// loading is a level on its way. It has the window to itself, so the scene
// stands still meanwhile, and is still there if the level does not load.
type loading struct {
	from    source
	title   string
	updates int
	done    chan loadResult
}

type loadResult struct {
	match *loaded
	err   error
}

// open loads a level off the game's goroutine, and then plays it.
func (a *app) open(from source, title string) {
	a.loading = &loading{from: from, title: title, done: make(chan loadResult, 1)}
}

func (l *loading) update(a *app) {
	// A browser has one thread, so the screen is given time to be drawn first.
	const headStart = 6
	if l.updates++; l.updates == headStart {
		go func() {
			match, err := a.options.load(l.from)
			l.done <- loadResult{match, err}
		}()
	}
	select {
	case result := <-l.done:
		if a.loading = nil; result.err != nil {
			a.push(a.failureMenu(l.from.shorten(result.err.Error())))
		} else {
			a.play(result.match)
		}
	default:
	}
}

func (l *loading) draw(screen *ebiten.Image, t *ui.Theme) {
	screen.Fill(ui.Night)
	middle := screen.Bounds().Size().Div(2)
	band := func(width, top, bottom float32) image.Rectangle {
		return image.Rect(-t.Px(width/2), t.Px(top), t.Px(width/2), t.Px(bottom)).Add(middle)
	}
	t.Title.Centered().DrawIn(screen, l.title, band(800, -84, -36))
	drawFootsteps(screen, t, band(420, -26, 26), l.updates)
	t.Body.In(ui.Muted).Centered().DrawIn(screen, "Posting the guards…", band(800, 36, 66))
}

// drawFootsteps draws a trail that crosses an area again and again.
func drawFootsteps(dst *ebiten.Image, t *ui.Theme, area image.Rectangle, updates int) {
	const steps, updatesAStep, trail = 12, 8, 6
	for step := range steps {
		age := (updates/updatesAStep + steps - step) % steps
		at := image.Pt(area.Min.X+step*area.Dx()/steps, area.Min.Y+t.Px(12+15*float32(step%2)))
		ink := ui.Player.Mix(ui.Slate, float32(age)/trail)
		t.Pill(dst, image.Rect(0, t.Px(2), t.Px(7), t.Px(9)).Add(at), ink)
		t.Pill(dst, image.Rect(t.Px(9), 0, t.Px(25), t.Px(11)).Add(at), ink)
	}
}

func (a *app) failureMenu(reason string) *menu {
	return &menu{build: func(t *ui.Theme) *ui.Screen {
		return dialog(t, 0, "This level did not load", t.Paragraph(t.Body, 700, 12, reason), t.Space(0, 8), t.Row(a.backButton(t)))
	}}
}
