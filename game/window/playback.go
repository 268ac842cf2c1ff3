package window

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/track"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
)

// playback is the scene of a replay that today's rules no longer repeat. It shows the recorded track.
type playback struct {
	app *app
	view
	track *track.Playback
	// why says why this is a track and not a match.
	why     string
	damaged error
	// over counts the updates since the run was won or lost.
	over int
}

// newPlayback carries on from a view of the replay's match, which differs from the recording at a tick.
func newPlayback(a *app, from view, r *replay.Replay, tick fact.Tick) *playback {
	b := &playback{app: a, view: from, track: track.NewPlayback(r.Track, from.scene.Origin())}
	b.why = fmt.Sprintf("Tiptoe %s recorded this run, and today's rules give another from %s on. This is the recorded picture, so the inspector is off.",
		r.Header.Release, ui.ClockTime(tick))
	b.clock.Paused, b.clock.Speed, b.borrowed, b.rig.flank = false, 1, false, 0
	b.seek(tick)
	return b
}

func (b *playback) seek(tick fact.Tick) {
	b.damaged, b.over = b.track.Seek(tick), 0
	b.show(b.track)
}

func (b *playback) restart() {
	b.app.menus = nil
	b.seek(0)
	b.rig.cut(b.player())
}

func (b *playback) update(covered bool) {
	a := b.app
	if a.notices.standing = b.standingNotice(); covered {
		a.mixer.Update(nil)
		return
	}
	g := a.input.gesture(true, true)
	b.obey(g)
	for b.clock.Update(time.Now()); b.clock.Tick() && b.tick(b.step); {
		a.mixer.Play(b.track.Cues(), b.player())
	}
	a.mixer.Update(b.track)
	b.rig.zoom(g.zoom())
	b.rig.follow(b.player(), geom.Vec{})
	if status := b.track.Status(); status.Phase != sim.Playing {
		if b.over++; b.over == linger {
			a.push(b.resultsMenu(status))
		}
	}
}

func (b *playback) obey(g gesture) {
	const skip = 5 * fact.Second
	switch {
	case g.back:
		b.app.push(b.pauseMenu())
	case g.pressed[retry]:
		b.restart()
	case g.pressed[moveLeft]:
		b.seek(b.track.Now() - skip)
	case g.pressed[moveRight]:
		b.seek(b.track.Now() + skip)
	case g.pressed[toggleOverlay]:
		b.app.notices.say("There is nothing to inspect: no guard is thinking in a recorded picture.")
	}
}

func (b *playback) step() bool {
	if b.damaged != nil || b.track.Now() >= b.track.End() {
		return false
	}
	b.damaged = b.track.Seek(b.track.Now() + 1)
	return b.damaged == nil
}

func (b *playback) standingNotice() notice {
	if b.damaged != nil {
		return notice{text: ui.Capitalize(b.damaged.Error()), accent: ui.Danger}
	}
	in := b.app.input
	return notice{accent: ui.Caution, text: fmt.Sprintf("%s\n%s of %s. %s and %s skip, and %s starts again.",
		b.why, ui.ClockTime(b.track.Now()), ui.ClockTime(b.track.End()), in.label(moveLeft), in.label(moveRight), in.label(retry))}
}

func (b *playback) pauseMenu() *menu {
	a := b.app
	return &menu{build: func(t *ui.Theme) *ui.Screen {
		return dialog(t, 380, "Paused", t.Button("Resume", a.pop), t.Button("Watch again", b.restart), t.Button("Levels", a.showLevels))
	}}
}

func (b *playback) resultsMenu(status sim.Status) *menu {
	a := b.app
	return &menu{build: func(t *ui.Theme) *ui.Screen {
		return a.resultsScreen(t, b.track.Origin().Name, outcome{status, "This is how the recorded run ended."},
			t.Grid(2, t.Button("Watch again", b.restart), t.Button("Levels", a.showLevels)))
	}}
}

func (b *playback) draw(screen *ebiten.Image, covered bool) {
	if b.drawMatch(screen, covered); !covered {
		b.renderer.DrawHUD(screen, b.camera, b.app.input.hud(b.app.theme.Scale))
	}
}

func (b *playback) close() (string, error) { return "", nil }
