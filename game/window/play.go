package window

import (
	"errors"
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/internal/browser"
	"tiptoe/game/internal/userfiles"
	"tiptoe/game/overlay/treeview"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/debug"
	"tiptoe/game/window/editor"
	"tiptoe/game/window/input"
	"tiptoe/game/window/notice"
	"tiptoe/game/window/render"
	"tiptoe/game/window/solver"
	"tiptoe/game/window/touch"
)

// play is the scene of a session. It connects the session to the view, the overlay and the level's files.
type play struct {
	app      *app
	session  *session
	viewport *viewport
	overlay  *debug.Overlay
	sandbox  *editor.Tab
	solver   *solver.Tab
	trees    *editor.Trees
	reloader reloader
	menus    sessionMenus
	sinceEnd int // Updates since the run was won or lost.
	// bestRun is the ghost of the level's best run, or nil.
	bestRun render.Trail
	focused bool
	// stopWatching stops the page from pausing the run when it is hidden.
	stopWatching func()
}

func newPlay(a *app, s *session) *play {
	p := &play{app: a, viewport: newViewport(a.size)}
	p.menus = sessionMenus{app: a, resume: p.resume, toggleOverlay: p.toggleOverlay}
	p.start(s)
	p.overlay = debug.New(s.timeline, debug.Window{
		Clock: p.viewport.clock, Camera: &p.viewport.Camera, Place: p.viewport.renderer.Place, Notify: a.notices.Info,
		Bound: p.isPlayersKey,
	})
	p.sandbox = editor.NewTab(p.overlay.Overlay, s.timeline, userfiles.Levels(userfiles.LevelsFolder()), a.notices.Info)
	p.addSolver()
	if p.menus.offersOverlay = a.input.Using == input.Touch || browser.HasTouchScreen(); p.menus.offersOverlay {
		p.overlay.AddButton("Close", "Goes back to the game.", p.toggleOverlay)
	}
	p.trees = p.sandbox.Trees(p.overlay.Name, func() bool { return p.reloader.watcher != nil })
	p.overlay.AddPane(treeview.New(p.trees), ebiten.KeyT)
	p.overlay.SetOpen(a.options.Debug)
	if s.opening != nil {
		p.overlay.OpenAt(s.opening.tick, s.opening.guard)
		p.syncView()
	}
	p.avoidPanels()
	p.viewport.JumpTo(p.viewport.player())
	p.stopWatching = browser.OnHide(p.pauseOnLeaving)
	a.notices.Error(p.reloader.watch(a.options, s))
	if s.briefFirst {
		p.menus.showBriefing("Start the job", a.showLevels)
	}
	return p
}

// start puts a session on the screen, starts its recording, and shows the first of its level's problems.
func (p *play) start(s *session) {
	const maxWarnings = 2
	options, notices, warnings := p.app.options, &p.app.notices, s.problems
	if p.session, p.menus.session = s, s; options.Listen != nil {
		s.match().Events.Listen(options.Listen)
	}
	if options.Record != "" {
		notices.Error(s.timeline.Record(options.Record))
	}
	s.timeline.Seek(0) // A replay may open with edits.
	p.loadGhost()
	p.syncView()
	for _, warning := range warnings[:min(maxWarnings, len(warnings))] {
		notices.Warn(ui.Capitalize(s.source.Shorten(warning)))
	}
	if more := len(warnings) - maxWarnings; more > 0 {
		notices.Warn(fmt.Sprintf("And %d more, which -check lists.", more))
	}
}

// syncView brings the picture up to a match whose time has jumped.
func (p *play) syncView() {
	s := p.session
	p.viewport.show(s.match().Scene(), s.timeline.RecentCues()...)
	p.sinceEnd, s.controls.Crouching = 0, s.match().Thief.Gait == view.Sneak
}

func (p *play) loadGhost() {
	p.bestRun = p.app.prefs.Ghost(p.session.resultKey, planOf(p.session.match().Origin()))
}

// ghost returns the run to show beside the player's, if any.
func (p *play) ghost() render.Trail {
	if path := p.solver.Path(); path != nil {
		return path
	}
	if p.app.prefs.HideGhost {
		return nil
	}
	return p.bestRun
}

// pauseOnLeaving pauses a run when the window loses the focus. The overlay and a replay are often watched from another window.
func (p *play) pauseOnLeaving() {
	was := p.focused
	if p.focused = ebiten.IsFocused(); was && !p.focused && !p.app.menus.IsOpen() && !p.overlay.IsOpen() && p.session.replay == nil && !p.session.isOver() {
		p.menus.showPause()
	}
}

// resume goes back to play after the timeline was put somewhere else.
func (p *play) resume() {
	p.app.menus.Clear()
	p.loadGhost()
	p.syncView()
	p.viewport.JumpTo(p.viewport.player())
	p.overlay.Show(p.session.timeline)
}

func (p *play) update(covered bool) {
	p.reloader.update(p.reload)
	p.pauseOnLeaving()
	a, s, v := p.app, p.session, p.viewport
	a.notices.Error(p.sandbox.Update())
	a.notices.Error(p.overlay.Poll())
	p.arrangeTouch(covered)
	if a.notices.Status = p.status(); covered {
		a.sound.Update(nil)
		s.controls.Reset(s.controls.Crouching)
		return
	}
	if p.solver.Update(); p.solver.Path() == nil {
		s.autopilot = nil // The level has changed.
	}
	v.clock.Update(time.Now())
	// A key that ends the overlay's hold on the keyboard is still the overlay's.
	typing := p.overlay.OwnsKeyboard()
	p.overlay.Update(a.theme.Scale)
	s.assisted = s.assisted || p.overlay.IsOpen()
	if s.match().Now != v.shownTick {
		p.syncView()
	}
	in := a.input.State(!typing && !p.overlay.OwnsKeyboard(), !p.overlay.OwnsMouse() && a.clickGuard == 0)
	p.handleInput(p.withoutTabKeys(in))
	for !a.menus.IsOpen() && v.clock.Tick() && v.tick(s.step) {
		a.sound.Play(s.match().Cues.Last(), v.listener())
		p.overlay.AfterTick()
	}
	for _, err := range s.newTreeErrors() {
		a.notices.Error(err)
	}
	if s.newCheckpoint {
		s.newCheckpoint = false
		a.notices.Info("Checkpoint. " + a.input.Label(input.Retry) + " comes back here.")
	}
	a.sound.Update(v.scene)
	p.moveCamera(in)
	switch {
	case s.diverged() && !a.menus.IsOpen():
		p.stopReplay()
	case !s.diverged() && s.isOver():
		p.updateEnding()
	}
}

// status says what the player must know for as long as it holds.
func (p *play) status() notice.Notice {
	switch {
	case p.reloader.failure != nil:
		return notice.Notice{Accent: ui.Danger, Text: p.session.source.Shorten(p.reloader.failure.Error()) + "\nThe last good version plays on."}
	case p.session.replay != nil:
		return p.session.replayStatus(p.app.input.Label(input.Retry))
	case p.session.isOnAutopilot():
		return notice.Notice{Accent: ui.Player, Text: "The solver's run. Move to take over, and its ghost goes on."}
	case p.viewport.clock.Paused && !p.overlay.IsOpen():
		return notice.Notice{Accent: ui.Lamp, Text: "The overlay has stopped time. " + p.app.input.Label(input.ToggleOverlay) + " opens it."}
	}
	return notice.Notice{}
}

func (p *play) handleInput(in input.State) {
	controls := &p.session.controls
	if in.Back && !controls.Aiming {
		p.menus.showPause()
	}
	controls.Aiming = controls.Aiming && !in.Back
	controls.Add(in, p.viewport.aim(in), p.app.prefs.SneakToggles)
	p.menus.handleShortcut(in)
}

func (p *play) toggleOverlay() {
	p.overlay.SetOpen(p.app.menus.IsOpen() || !p.overlay.IsOpen())
	p.app.menus.Clear()
}

func (p *play) moveCamera(in input.State) {
	if p.overlay.OwnsCamera() {
		p.viewport.Release()
		return
	}
	p.viewport.Fit(p.app.size, 1)
	p.viewport.Zoom(in.Zoom)
	p.avoidPanels()
	p.viewport.Follow(p.viewport.player(), p.viewport.peek(in, p.session.controls.Aiming))
}

// avoidPanels keeps the player clear of the overlay's side panels, or of the thumbs.
func (p *play) avoidPanels() {
	const panelWidth = 410 // In points, with room to spare.
	switch {
	case p.overlay.IsOpen():
		p.viewport.Margin = geom.V(panelWidth*p.app.theme.Scale/float32(p.app.size.X), 0)
	case p.app.input.Using == input.Touch:
		p.viewport.Margin = geom.V(0.36, 0.42)
	default:
		p.viewport.Margin = geom.Vec{}
	}
}

// arrangeTouch lays the touch controls out, unless the fingers belong to a menu or the overlay.
func (p *play) arrangeTouch(covered bool) {
	if controls := &p.app.input.Touch; covered || p.overlay.IsOpen() {
		controls.Hide()
	} else {
		controls.Layout = touch.Arrange(p.viewport.Camera.Screen().Max, p.app.theme.Scale, p.viewport.scene.Player())
	}
}

// updateEnding stores a win at once, and shows the results a little later, unless the overlay is open.
func (p *play) updateEnding() {
	if p.sinceEnd++; p.sinceEnd == 1 {
		p.menus.rank()
	}
	if p.sinceEnd >= resultsDelay && !p.overlay.IsOpen() && !p.app.menus.IsOpen() {
		p.menus.showResults()
	}
}

// stopReplay goes over to the track of a replay that has diverged or, without one, stops and asks.
func (p *play) stopReplay() {
	s := p.session
	if tick, _ := s.timeline.Diverged(); s.replay.Track.End() >= 0 {
		s.timeline.DiscardRecording() // What would be recorded from here on is not the run that is shown.
		p.app.setScene(func() scene { return newPlayback(p.app, p.viewport, s.replay, s.match().Origin(), tick) })
		return
	}
	s.timeline.Seek(s.timeline.Agreed())
	p.resume()
	p.menus.showDiverged()
}

func (p *play) draw(screen *ebiten.Image, covered bool) {
	p.viewport.renderer.ShowTrail(p.ghost())
	alpha := p.viewport.draw(screen, covered)
	if covered {
		return
	}
	options := hudOptions(&p.app.input, p.app.theme.Scale)
	if options.Aiming, options.Compact = p.session.controls.Aiming, p.overlay.IsOpen(); options.Aiming {
		options.Landing = p.session.match().Coins.Landing(p.session.controls.Aim)
	}
	p.viewport.renderer.DrawHUD(screen, p.viewport.Camera, options)
	p.overlay.Draw(screen, alpha)
}

func (p *play) close() (message string, err error) {
	p.reloader.close()
	p.stopWatching()
	message, err = p.sandbox.Flush()
	p.sandbox.Close()
	p.solver.Close()
	p.overlay.Close()
	return message, errors.Join(err, p.session.timeline.Close())
}
