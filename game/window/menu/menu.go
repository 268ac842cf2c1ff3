// Package menu holds the screens of widgets that cover a scene, and the [Stack] that shows them.
package menu

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"tiptoe/game/ui"
	"tiptoe/game/window/input"
)

// Menu is a screen of widgets over the scene.
type Menu struct {
	// Build makes the widgets, and is called again whenever the theme changes.
	Build func(*ui.Theme) *ui.Screen
	// Back is what Esc does. By default it closes the menu.
	Back func()
	// Intercept, if set, sees each update first, and returns true to keep it from the widgets.
	Intercept func() bool
	// shade darkens the scene behind the menu. By default it does so evenly.
	shade func(screen *ebiten.Image, t *ui.Theme)

	screen  *ui.Screen
	theme   *ui.Theme
	focused int
	kind    kind
}

// kind marks a menu of which only the latest stays open. Most have none.
type kind uint8

const (
	errorMenu kind = iota + 1
	droppedMenu
)

// invalidate has the menu built afresh, with the focus on its first control.
func (m *Menu) invalidate() { m.theme, m.focused = nil, 0 }

// prepare builds the menu if need be, and keeps the focus on it: a click beside the controls would take it away.
func (m *Menu) prepare(t *ui.Theme) {
	if m.theme != t {
		m.theme, m.screen = t, m.Build(t)
	}
	if m.screen.Typing() {
		return
	}
	if m.screen.Focused() < 0 {
		m.screen.Focus(m.focused)
	}
	m.focused = m.screen.Focused()
}

// Stack holds the open menus. Only the top one is drawn and gets input.
type Stack struct {
	Input *input.Devices
	menus []*Menu
}

// IsOpen reports whether any menu is open.
func (s *Stack) IsOpen() bool { return len(s.menus) > 0 }

func (s *Stack) top() *Menu { return s.menus[len(s.menus)-1] }

// Push opens a menu, and closes an error that is still open.
func (s *Stack) Push(m *Menu) {
	s.menus = append(slices.DeleteFunc(s.menus, func(old *Menu) bool { return old.kind == errorMenu || old.kind != 0 && old.kind == m.kind }), m)
	s.Input.ResetNav()
}

// Pop closes the top menu.
func (s *Stack) Pop() { s.menus = s.menus[:max(0, len(s.menus)-1)] }

// Clear closes all menus.
func (s *Stack) Clear() { s.menus = nil }

// Rebuild has every open menu built afresh.
func (s *Stack) Rebuild() {
	for _, m := range s.menus {
		m.invalidate()
	}
}

// Update gives the input to the top menu, which must exist.
func (s *Stack) Update(t *ui.Theme) {
	m := s.top()
	m.prepare(t)
	if m.Intercept != nil && m.Intercept() {
		return
	}
	typing := m.screen.Typing()
	if m.screen.Update(); !s.IsOpen() || s.top() != m || m.theme == nil {
		return
	}
	switch nav, asked := s.Input.Nav(); {
	case typing && s.Input.Back():
		m.screen.StopTyping()
	case typing: // The keys are the text field's.
	case s.Input.Back() && m.Back != nil:
		m.Back()
	case s.Input.Back():
		s.Pop()
	case asked:
		m.screen.Navigate(nav)
	}
}

// Draw draws the top menu, which must exist.
func (s *Stack) Draw(screen *ebiten.Image, t *ui.Theme) {
	m := s.top()
	if m.prepare(t); m.shade != nil {
		m.shade(screen, t)
	} else {
		shadeEvenly(screen, 0.6)
	}
	m.screen.Draw(screen)
}

func shadeEvenly(screen *ebiten.Image, opacity float32) {
	vector.FillRect(screen, 0, 0, float32(screen.Bounds().Dx()), float32(screen.Bounds().Dy()), ui.Night.Fade(opacity), false)
}

// Dialog returns a screen with one titled panel in its middle, whose content is width points wide if there is room. The foot stays in view.
func Dialog(t *ui.Theme, width float32, title string, foot ui.Widget, body ...ui.Widget) *ui.Screen {
	return t.Dialog(ui.Dialog{Width: width, Head: []ui.Widget{t.Paragraph(t.Title, width, 1, title)}, Body: body, Foot: []ui.Widget{foot}})
}

// isNarrow reports whether the window has room for only one column, as an upright phone has.
func isNarrow(t *ui.Theme) bool { return t.Room.X < 700 }

// backButton closes the top menu.
func (s *Stack) backButton(t *ui.Theme) *ui.Control {
	return t.Button("Back", s.Pop).Wide(130)
}
