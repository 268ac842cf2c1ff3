package menu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
)

// DrawLoading fills the screen for a level that has been loading for a number of updates.
func DrawLoading(screen *ebiten.Image, t *ui.Theme, title string, updates int) {
	screen.Fill(ui.Night)
	middle := screen.Bounds().Size().Div(2)
	band := func(width, top, bottom float32) image.Rectangle {
		width = t.Fit(width)
		return image.Rect(-t.Px(width/2), t.Px(top), t.Px(width/2), t.Px(bottom)).Add(middle)
	}
	t.Title.Centered().DrawIn(screen, title, band(800, -84, -36))
	drawFootsteps(screen, t, band(420, -26, 26), updates)
	t.Body.In(ui.Muted).Centered().DrawIn(screen, "Posting the guards…", band(800, 36, 66))
}

// drawFootsteps draws a trail that crosses an area again and again.
func drawFootsteps(dst *ebiten.Image, t *ui.Theme, area image.Rectangle, updates int) {
	const steps, updatesPerStep, trail = 12, 8, 6
	for step := range steps {
		age := (updates/updatesPerStep + steps - step) % steps
		at := image.Pt(area.Min.X+step*area.Dx()/steps, area.Min.Y+t.Px(12+15*float32(step%2)))
		color := ui.Player.Mix(ui.Slate, float32(age)/trail)
		t.Pill(dst, image.Rect(0, t.Px(2), t.Px(7), t.Px(9)).Add(at), color)
		t.Pill(dst, image.Rect(t.Px(9), 0, t.Px(25), t.Px(11)).Add(at), color)
	}
}

// ShowError says what went wrong, in place of any earlier error that is still open.
func (s *Stack) ShowError(title, reason string) {
	const width, mostLines = 700, 100
	s.Push(&Menu{kind: errorMenu, Build: func(t *ui.Theme) *ui.Screen {
		return Dialog(t, width, title, t.Row(s.backButton(t)), t.Paragraph(t.Body, width, mostLines, reason), t.Space(0, 8))
	}})
}
