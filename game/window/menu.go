package window

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"tiptoe/game/ui"
)

// menu is a screen of widgets over the scene. It is built again whenever the scale changes.
type menu struct {
	build func(*ui.Theme) *ui.Screen
	// back is what Esc does. By default it closes the menu.
	back func()
	// first, if set, sees each update first, and returns true to keep it from the widgets.
	first func() bool
	// shade darkens the scene behind the menu. By default it does so evenly.
	shade func(screen *ebiten.Image)

	screen  *ui.Screen
	theme   *ui.Theme
	focused int
}

func (a *app) top() *menu {
	if len(a.menus) == 0 {
		return nil
	}
	return a.menus[len(a.menus)-1]
}

func (a *app) push(m *menu) {
	a.menus = append(a.menus, m)
	// A stick that is still tilted from play is not a request.
	a.input.repeat = navRepeat{tilted: true}
}

func (a *app) pop() { a.menus = a.menus[:max(0, len(a.menus)-1)] }

// opens returns a button's action that pushes a menu.
func (a *app) opens(next func() *menu) func() { return func() { a.push(next()) } }

// refresh has the menu built afresh, with the focus on its first control.
func (m *menu) refresh() { m.theme, m.focused = nil, 0 }

// ready builds the menu if need be, and keeps the focus on it: a click beside the controls would take it away.
func (m *menu) ready(t *ui.Theme) {
	if m.theme != t {
		m.theme, m.screen = t, m.build(t)
	}
	if m.screen.Focused() < 0 {
		m.screen.Focus(m.focused)
	}
	m.focused = m.screen.Focused()
}

func (m *menu) update(a *app) {
	m.ready(a.theme)
	if m.first != nil && m.first() {
		return
	}
	if m.screen.Update(); a.top() != m || m.theme == nil {
		return
	}
	switch nav, asked := a.input.nav(); {
	case a.input.backOut() && m.back != nil:
		m.back()
	case a.input.backOut():
		a.pop()
	case asked:
		m.screen.Navigate(nav)
	}
}

func (m *menu) draw(a *app, screen *ebiten.Image) {
	m.ready(a.theme)
	if m.shade != nil {
		m.shade(screen)
	} else {
		vector.FillRect(screen, 0, 0, float32(a.size.X), float32(a.size.Y), ui.Night.Fade(0.6), false)
	}
	m.screen.Draw(screen)
}

// dialog returns a screen with one titled panel in its middle.
func dialog(t *ui.Theme, width float32, title string, content ...ui.Widget) *ui.Screen {
	panel := t.Panel(width, t.Live(t.Title, 0, func() string { return title }))
	panel.AddChild(content...)
	return t.Screen(t.Anchor(panel, ui.Middle, ui.Middle, 0))
}

// backButton closes the top menu.
func (a *app) backButton(t *ui.Theme) *ui.Control {
	return t.LiveButton(130, func() string { return "Back" }, a.pop)
}
