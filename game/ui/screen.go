package ui

import (
	"image"
	"slices"

	"github.com/ebitenui/ebitenui"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
)

// Screen is a set of panels that fills the window. ebitenui keeps its input
// state globally, so update at most one screen in a tick, and draw it between updates.
type Screen struct {
	// Root holds the panels, each placed with [Theme.Anchor].
	Root   *widget.Container
	ui     ebitenui.UI
	cursor image.Point
	// touched is set during a touch that began on this screen.
	touched bool
	// scroll is nil unless this is a [Dialog] that does not fit.
	scroll *scroller
}

// Screen returns a screen of panels, with nothing focused.
func (t *Theme) Screen(panels ...Widget) *Screen {
	s := &Screen{Root: container(widget.NewAnchorLayout(), panels), cursor: pointer.At}
	s.ui = ebitenui.UI{Container: s.Root, DisableDefaultFocus: true}
	return s
}

// Update lets the widgets see the mouse and typed text. While a control has
// the focus, moving the cursor onto another takes the focus there.
func (s *Screen) Update() {
	UpdatePointer()
	if s.touched = len(pointer.touches) > 0 && (s.touched || pointer.Pressed[ebiten.MouseButtonLeft]); len(pointer.touches) > 0 && !s.touched {
		return // ebitenui would take a thumb that is left over from play for a press.
	}
	if s.ui.Update(); s.scroll != nil {
		s.scroll.update()
	}
	cursor := pointer.At
	if cursor != s.cursor && s.Focused() >= 0 && !pointer.Finger && !pointer.Down[ebiten.MouseButtonLeft] {
		for _, c := range s.controls() {
			if w := c.GetWidget(); cursor.In(w.Rect) && (s.scroll == nil || s.scroll.holds(c) == cursor.In(s.scroll.view.ViewRect())) {
				s.focusOn(c)
			}
		}
	}
	s.cursor = cursor
}

// Draw lays the panels out and draws them.
func (s *Screen) Draw(dst *ebiten.Image) {
	if s.ui.Draw(dst); s.scroll != nil {
		s.scroll.drawBar(dst)
	}
}

// Covers reports whether a pixel lies on a shown panel, where a click must not reach the world.
func (s *Screen) Covers(pixel image.Point) bool {
	return slices.ContainsFunc(s.Root.Children(), func(panel Widget) bool {
		return panel.GetWidget().IsVisible() && pixel.In(panel.GetWidget().Rect)
	})
}

// Typing reports whether a text field has the keyboard.
func (s *Screen) Typing() bool {
	_, typing := s.ui.GetFocusedWidget().(*widget.TextInput)
	return typing
}

// StopTyping takes the keyboard from a text field.
func (s *Screen) StopTyping() { s.ui.ClearFocus() }
