package window

import (
	"fmt"
	"slices"

	"tiptoe/game/internal/browser"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/input"
	"tiptoe/game/window/menu"
)

// sessionMenus is the briefing, pause, results and divergence screens of a session, and the commands that they share with the keyboard.
type sessionMenus struct {
	app     *app
	session *session
	// resume is called after a command has moved the timeline.
	resume, toggleOverlay func()
	// offersOverlay is set if the overlay has a button that closes it, for those who have no key.
	offersOverlay bool
	// results is what the results screen tells.
	results menu.Results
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

// retry goes back to the last checkpoint of a run that is not won, or else to the start.
func (m *sessionMenus) retry() {
	if s := m.session; s.checkpoint != nil && s.match().Status().Phase != view.Won {
		m.load(s.checkpoint, "Back at the checkpoint. The pause menu starts the job again.")
	} else {
		m.restart()
	}
}

func (m *sessionMenus) restart() {
	m.session.restart()
	m.resume()
}

func (m *sessionMenus) load(saved *savedRun, message string) {
	m.session.restore(saved)
	m.resume()
	m.session.controls.Reset(saved.crouching)
	m.app.notices.Info(message)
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
	m.load(s.saved, "Loaded.")
}

func (m *sessionMenus) showPause() {
	m.app.menus.Push(&menu.Menu{Intercept: m.intercept, Build: m.pauseScreen})
}

func (m *sessionMenus) pauseScreen(t *ui.Theme) *ui.Screen {
	const width = 380
	a, level := m.app, m.session.match().Origin()
	body := []ui.Widget{t.Paragraph(t.Head.In(ui.Paper), width, 1, level.Name)}
	if t.Room.Y > 480 {
		body = append(body, t.Paragraph(t.Small, width, 3, level.Brief), t.Space(0, 4))
	}
	// addRow adds the buttons that are not nil, side by side.
	addRow := func(buttons ...ui.Widget) {
		if buttons = slices.DeleteFunc(buttons, func(b ui.Widget) bool { return b == nil }); len(buttons) > 0 {
			body = append(body, t.Grid(len(buttons), buttons...))
		}
	}
	buttonIf := func(offered bool, label string, press func()) ui.Widget {
		if !offered {
			return nil
		}
		return t.Button(label, press)
	}
	addRow(t.Button("Resume", a.menus.Pop), buttonIf(menu.HasBriefing(level), "Briefing", func() { m.showBriefing("Back", a.menus.Pop) }))
	addRow(buttonIf(m.session.checkpoint != nil, "Last checkpoint", m.retry), t.Button("Start again", m.restart))
	addRow(t.Button("Quicksave", func() { a.menus.Pop(); m.quicksave() }), t.Button("Quickload", m.quickload).EnabledWhen(func() bool { return m.session.saved != nil }))
	addRow(buttonIf(m.offersOverlay, "Overlay", m.toggleOverlay), buttonIf(browser.Present, "Copy link", m.copyLink))
	addRow(t.Button("Controls", a.prefs.ShowControls), t.Button("Settings", a.prefs.ShowSettings))
	return menu.Dialog(t, width, "Paused", t.Button("Leave this level", a.showLevels), body...)
}

func (m *sessionMenus) copyLink() {
	link, err := m.session.link()
	if m.app.notices.Error(err); err == nil {
		browser.CopyLink(link, m.app.notices.Info)
	}
}

// showBriefing tells of the job, over a button that closes the screen. Esc calls back.
func (m *sessionMenus) showBriefing(button string, back func()) {
	a, match := m.app, m.session.match()
	briefing := menu.Briefing{Level: match.Origin(), Goals: match.Scene().Goals(nil), Skill: match.Skill, Progress: a.prefs.ProgressOn(m.session.resultKey)}
	a.menus.Push(&menu.Menu{Back: back, Build: func(t *ui.Theme) *ui.Screen { return briefing.Screen(t, t.Button(button, a.menus.Pop).Wide(220)) }})
}

// rank keeps the result of a run that has just ended, and stores it if it counts.
func (m *sessionMenus) rank() {
	s, prefs := m.session, &m.app.prefs
	m.results = menu.Results{Level: s.match().Scene().Level(), Status: s.match().Status(), Before: prefs.ProgressOn(s.resultKey)}
	verdict := s.rank(&prefs.Settings)
	if m.results.Comment = verdict.comment; verdict.counted {
		prefs.Store()
	}
	if ticks := int(m.results.Status.Ticks); verdict.isBest && len(s.route) > ticks {
		m.app.notices.Error(prefs.SaveGhost(s.resultKey, planOf(s.match().Origin()), s.route[:ticks+1]))
	}
}

func (m *sessionMenus) showResults() {
	a, s := m.app, m.session
	back := a.showLevels
	if s.saved != nil || s.checkpoint != nil && m.results.Status.Phase == view.Lost {
		back = m.showPause // Leaving would discard what is saved.
	}
	a.menus.Push(&menu.Menu{Intercept: m.intercept, Back: back, Build: func(t *ui.Theme) *ui.Screen {
		leave := t.Button("Levels", a.showLevels)
		if code, isContract := s.source.Code(); isContract {
			leave = t.Button("Contracts", func() { a.showTitle(); a.menus.ShowContracts(&a.prefs, code.Difficulty, a.open) })
		}
		return m.results.Screen(t, &a.fonts, append(m.waysOn(t), leave)...)
	}})
}

// waysOn returns the buttons that go on from a finished run, with the one that the player most likely wants first.
func (m *sessionMenus) waysOn(t *ui.Theme) (buttons []*ui.Control) {
	a, s, lost, again := m.app, m.session, m.results.Status.Phase == view.Lost, "Start again"
	if next, ok := catalog.After(s.source.Name); ok && !lost {
		buttons = append(buttons, t.Button("Next job", func() { a.open(next.Source, next.Title) }))
	}
	if s.saved != nil && lost {
		buttons = append(buttons, t.Button("Quickload", m.quickload))
	}
	if s.checkpoint != nil && lost {
		buttons = append(buttons, t.Button("Last checkpoint", m.retry))
		if s.saved != nil && s.saved.tick < s.checkpoint.tick {
			slices.Reverse(buttons)
		}
	}
	if s.replay != nil {
		again = "Watch again"
	}
	return append(buttons, t.Button(again, m.restart))
}

func (m *sessionMenus) showDiverged() {
	a, s := m.app, m.session
	text := fmt.Sprintf("Tiptoe %s made this replay, and kept only the input. From %s on, this version's rules no longer give the run that was recorded.\n"+
		"To keep it as it was, upgrade it with Tiptoe 0.1.1:\ntiptoe -bench -replay OLD -record NEW",
		s.replay.Header.Release, ui.ClockTime(s.timeline.Agreed()))
	a.menus.Push(&menu.Menu{Back: func() {}, Build: func(t *ui.Theme) *ui.Screen {
		playOn := t.Button("Play on under today's rules", func() { s.ignoreDivergence = true; a.menus.Pop() })
		return menu.Dialog(t, 640, "The replay stops here", t.Buttons(640, playOn, t.Button("Levels", a.showLevels)), t.Paragraph(t.Body, 640, 6, text), t.Space(0, 8))
	}})
}
