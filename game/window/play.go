package window

import (
	"errors"
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/overlay"
	"tiptoe/game/sim"
	"tiptoe/game/window/settings"
)

// play is the scene of a match with the player in it.
type play struct {
	app *app
	loaded
	view
	match   *sim.Match
	intent  intent
	overlay *overlay.Overlay
	live    live
	saved   *savedGame
	// assisted is set once the run has had help that rules out a best result.
	assisted bool
	// over counts the updates since the match was won or lost.
	over    int
	outcome outcome
}

// play starts a loaded match.
func (a *app) play(match *loaded) {
	a.setScene(func() scene {
		p := &play{app: a, view: newView()}
		p.adopt(match)
		p.overlay = overlay.New(p.host())
		p.overlay.SetOpen(a.options.Debug)
		p.frame(a.size, 1) // The cut needs the window's shape, and the first click needs the cut.
		p.rig.flank = p.flank()
		p.rig.cut(p.player())
		p.frame(a.size, 1)
		p.watch()
		return p
	})
}

// adopt puts a match on the screen and starts its recording.
func (p *play) adopt(match *loaded) {
	p.loaded, p.saved, p.over = *match, nil, 0
	p.match = p.timeline.Match()
	options := p.app.options
	if options.Listen != nil {
		p.match.Listen(options.Listen)
	}
	if options.Record != "" {
		p.app.notices.report(p.timeline.Record(options.Record))
	}
	p.timeline.Seek(0) // A replay may open with edits.
	p.jumped()
	p.showWarnings()
}

// showWarnings tells of what was assumed while the level loaded.
func (p *play) showWarnings() {
	const most = 2
	warnings := p.match.Origin().Warnings
	for _, warning := range warnings[:min(most, len(warnings))] {
		p.app.notices.warn(p.source.shorten(warning))
	}
	if more := len(warnings) - most; more > 0 {
		p.app.notices.warn(fmt.Sprintf("And %d more, which -check lists.", more))
	}
}

func (p *play) host() overlay.Host {
	return overlay.Host{
		Timeline: p.timeline, Clock: p.clock, Camera: &p.camera, Renderer: p.renderer,
		Notify: p.app.notices.say, SaveDir: settings.LevelsFolder(), Bound: p.app.input.bindings.has,
	}
}

func (p *play) update(covered bool) {
	p.takeReload()
	p.app.notices.report(p.overlay.KeepEdits())
	p.app.notices.standing = p.standingNotice()
	if covered {
		p.app.mixer.Update(nil)
		p.intent.drop()
		return
	}
	p.clock.Update(time.Now())
	// A key that ends the overlay's hold on the keyboard is still the overlay's.
	typing := p.overlay.OwnsKeyboard()
	p.overlay.Update(p.app.theme.Scale)
	p.assisted = p.assisted || p.overlay.IsOpen()
	if p.match.Now != p.shown {
		p.jumped()
	}
	g := p.app.input.gesture(!typing && !p.overlay.OwnsKeyboard(), !p.overlay.OwnsMouse())
	p.obey(g)
	for p.app.top() == nil && p.clock.Tick() && p.tick(p.step) {
		p.app.mixer.Play(p.match.Cues(), p.listener())
		p.overlay.AfterTick()
	}
	p.app.mixer.Update(p.scene)
	p.moveCamera(g)
	if !p.stopIfDiverged() {
		p.watchOutcome()
	}
}

func (p *play) obey(g gesture) {
	if g.back && !p.intent.aiming {
		p.app.push(p.pauseMenu())
	}
	if g.back {
		p.intent.aiming = false
	}
	p.intent.note(g, p.aim(g), p.app.settings.SneakToggles)
	p.shortcuts(g)
}

// shortcuts handles the keys that also work on the pause and results screens, and reports whether one was pressed.
func (p *play) shortcuts(g gesture) bool {
	switch {
	case g.pressed[retry]:
		p.retry()
	case g.pressed[quicksave]:
		p.quicksave()
	case g.pressed[quickload]:
		p.quickload()
	case g.pressed[toggleOverlay]:
		p.toggleOverlay()
	default:
		return false
	}
	return true
}

func (p *play) toggleOverlay() {
	p.overlay.SetOpen(p.app.top() != nil || !p.overlay.IsOpen())
	p.app.menus = nil
}

func (p *play) draw(screen *ebiten.Image, covered bool) {
	alpha := p.drawMatch(screen, covered)
	if covered {
		return
	}
	hud := p.app.input.hud(p.app.theme.Scale)
	if hud.Aiming, hud.Compact = p.intent.aiming, p.overlay.IsOpen(); hud.Aiming {
		hud.Landing = p.match.Landing(p.intent.aim)
	}
	p.renderer.DrawHUD(screen, p.camera, hud)
	p.overlay.Draw(screen, alpha)
}

func (p *play) close() (said string, err error) {
	p.live.stop()
	said, err = p.overlay.Rescue()
	p.overlay.Close()
	return said, errors.Join(err, p.timeline.Close())
}
