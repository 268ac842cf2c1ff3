package window

import (
	"fmt"

	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/input"
	"tiptoe/game/window/menu"
)

// sessionMenus is the pause, results and divergence screens of a session, and the commands that they share with the keyboard.
type sessionMenus struct {
	app     *app
	session *session
	// resume is called after a command has moved the timeline.
	resume, toggleOverlay func()
	// result and comment are what the results screen tells.
	result  view.Status
	comment string
}

// handleShortcut runs the command whose key was pressed, and reports whether there was one.
func (m *sessionMenus) handleShortcut(in input.State) bool {
	switch {
	case in.Pressed[input.Retry]:
		m.retry()
	case in.Pressed[input.Quicksave]:
		m.quicksave()
	case in.Pressed[input.Quickload]:
		m.quickload()
	case in.Pressed[input.ToggleOverlay]:
		m.toggleOverlay()
	default:
		return false
	}
	return true
}

// intercept handles shortcuts on a menu, but leaves it the keys that it uses too.
func (m *sessionMenus) intercept() bool {
	return !m.app.input.MenuKeyPressed() && m.handleShortcut(m.app.input.State(true, false))
}

func (m *sessionMenus) retry() {
	m.session.restart()
	m.resume()
}

func (m *sessionMenus) quicksave() {
	if m.session.isOver() {
		m.app.notices.Info("The run is over, so there is nothing to save.")
		return
	}
	m.session.save()
	m.app.notices.Info("Saved. " + m.app.input.Label(input.Quickload) + " comes back here.")
}

func (m *sessionMenus) quickload() {
	s := m.session
	if s.saved == nil {
		m.app.notices.Info("Nothing is saved yet. " + m.app.input.Label(input.Quicksave) + " saves.")
		return
	}
	s.restore()
	m.resume()
	s.controls.Reset(s.saved.crouching)
	m.app.notices.Info("Loaded.")
}

func (m *sessionMenus) showPause() {
	a := m.app
	a.menus.Push(&menu.Menu{Intercept: m.intercept, Build: func(t *ui.Theme) *ui.Screen {
		level := m.session.match().Origin()
		return menu.Dialog(t, 0, "Paused",
			t.Paragraph(t.Head.In(ui.Paper), 380, 1, level.Name),
			t.Paragraph(t.Small, 380, 3, level.Brief),
			t.Space(0, 4),
			t.Button("Resume", a.menus.Pop),
			t.Button("Retry", m.retry),
			t.Grid(2,
				t.Button("Quicksave", func() { a.menus.Pop(); m.quicksave() }),
				t.Button("Quickload", m.quickload).EnabledWhen(func() bool { return m.session.saved != nil }),
				t.Button("Controls", a.prefs.ShowControls), t.Button("Settings", a.prefs.ShowSettings),
			),
			t.Button("Leave this level", a.showLevels),
		)
	}})
}

// rank keeps the result of a run that has just ended, and stores it if it counts.
func (m *sessionMenus) rank() {
	comment, counted := m.session.rank(&m.app.prefs.Settings)
	if m.result, m.comment = m.session.match().Status(), comment; counted {
		m.app.prefs.Store()
	}
}

// showResults puts first the button that the player most likely wants.
func (m *sessionMenus) showResults() {
	a, s, won := m.app, m.session, m.result.Phase == view.Won
	back, again := a.showLevels, "Retry"
	if s.saved != nil {
		back = m.showPause // Leaving would discard the quicksave.
	}
	if s.replay != nil {
		again = "Watch again"
	}
	a.menus.Push(&menu.Menu{Intercept: m.intercept, Back: back, Build: func(t *ui.Theme) *ui.Screen {
		var buttons []ui.Widget
		if next, ok := catalog.After(s.source.Name); ok && won {
			buttons = append(buttons, t.Button("Next level", func() { a.open(next.Source, next.Title) }))
		}
		if s.saved != nil && !won {
			buttons = append(buttons, t.Button("Quickload", m.quickload))
		}
		buttons = append(buttons, t.Button(again, m.retry), t.Button("Levels", a.showLevels))
		return menu.Results(t, &a.fonts, s.match().Origin().Name, m.result, m.comment, buttons...)
	}})
}

func (m *sessionMenus) showDiverged() {
	a, s := m.app, m.session
	text := fmt.Sprintf("Tiptoe %s made this replay, and kept only the input. From %s on, this version's rules no longer give the run that was recorded.\n"+
		"To keep it as it was, upgrade it with Tiptoe 0.1.1:\ntiptoe -bench -replay OLD -record NEW",
		s.replay.Header.Release, ui.ClockTime(s.timeline.Agreed()))
	a.menus.Push(&menu.Menu{Back: func() {}, Build: func(t *ui.Theme) *ui.Screen {
		playOn := t.Button("Play on under today's rules", func() { s.ignoreDivergence = true; a.menus.Pop() })
		return menu.Dialog(t, 0, "The replay stops here", t.Paragraph(t.Body, 640, 6, text), t.Space(0, 8), t.Row(playOn, t.Button("Levels", a.showLevels)))
	}})
}
