//go:build !js

package ui_test

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
)

func TestADialogFitsAnyWindowAndScrollsTheFocusIntoView(t *testing.T) {
	for _, window := range []image.Point{{330, 250}, {400, 300}, {390, 844}, {844, 390}, {1280, 720}} {
		theme, pressed := ui.NewThemeIn(&ui.Fonts{}, 1, ui.Room(window, 1)), -1
		body, buttons := []ui.Widget{theme.Paragraph(theme.Body, 700, 3, strings.Repeat("word ", 40))}, make([]*ui.Control, 21)
		for i := range buttons {
			buttons[i] = theme.Button("Button", func() { pressed = i })
			body = append(body, buttons[i])
		}
		foot := buttons[20]
		screen := theme.Dialog(ui.Dialog{Width: 700, Body: body[:21], Foot: []ui.Widget{foot}})
		picture := ebiten.NewImage(window.X, window.Y)
		screen.Focus(0)
		for step := 1; step <= len(buttons); step++ {
			screen.Draw(picture)
			screen.Navigate(ui.Down)
			screen.Navigate(ui.Confirm)
			screen.Draw(picture)
			area := buttons[step%len(buttons)].GetWidget().Rect
			if pressed != step%len(buttons) || !area.In(picture.Bounds()) || pressed != 20 && area.Max.Y > foot.GetWidget().Rect.Min.Y {
				t.Fatalf("in %v, step %d pressed button %d at %v", window, step, pressed, area)
			}
		}
	}
}
