package window

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/track"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/input"
	"tiptoe/game/window/menu"
	"tiptoe/game/window/notice"
	"tiptoe/levels"
)

// playback is the scene of a replay that today's rules no longer repeat. It shows the recorded track.
type playback struct {
	app      *app
	viewport *viewport
	track    *track.Playback
	// reason says why this is a track and not a match.
	reason   string
	damaged  error
	sinceEnd int // Updates since the run was won or lost.
}

// newPlayback carries on from a view of the replay's match, which differs from the recording at a tick.
func newPlayback(a *app, from *viewport, r *replay.Replay, level *levels.Level, tick fact.Tick) *playback {
	b := &playback{app: a, viewport: from, track: track.NewPlayback(r.Track, level)}
	b.reason = fmt.Sprintf("Tiptoe %s recorded this run, and today's rules give another from %s on. This is the recorded picture, so the inspector is off.",
		r.Header.Release, ui.ClockTime(tick))
	if lack := r.Lacks(a.options.Extensions); lack != "" {
		b.reason = ui.Capitalize(lack) + ". This is the recorded picture, so the inspector is off."
	}
	from.clock.Paused, from.clock.Speed, from.Released, from.Margin = false, 1, false, geom.Vec{}
	b.seek(tick)
	return b
}

func (b *playback) seek(tick fact.Tick) {
	b.damaged, b.sinceEnd = b.track.Seek(tick), 0
	b.viewport.show(b.track)
}

func (b *playback) restart() {
	b.app.menus.Clear()
	b.seek(0)
	b.viewport.JumpTo(b.viewport.player())
}

func (b *playback) update(covered bool) {
	a := b.app
	if a.notices.Status = b.status(); covered {
		a.sound.Update(nil)
		return
	}
	in := a.input.State(true, true)
	b.handleInput(in)
	for b.viewport.clock.Update(time.Now()); b.viewport.clock.Tick() && b.viewport.tick(b.step); {
		a.sound.Play(b.track.Cues(), b.viewport.player())
	}
	a.sound.Update(b.track)
	b.viewport.Zoom(in.Zoom)
	b.viewport.Follow(b.viewport.player(), geom.Vec{})
	if b.track.Status().Phase != view.Playing {
		if b.sinceEnd++; b.sinceEnd == resultsDelay {
			a.menus.Push(&menu.Menu{Build: b.resultsScreen})
		}
	}
}

func (b *playback) handleInput(in input.State) {
	const skip = 5 * fact.Second
	switch {
	case in.Back:
		b.app.menus.Push(&menu.Menu{Build: b.pauseScreen})
	case in.Pressed[input.Retry]:
		b.restart()
	case in.Pressed[input.MoveLeft]:
		b.seek(b.track.Now() - skip)
	case in.Pressed[input.MoveRight]:
		b.seek(b.track.Now() + skip)
	case in.Pressed[input.ToggleOverlay]:
		b.app.notices.Info("There is nothing to inspect: no guard is thinking in a recorded picture.")
	}
}

func (b *playback) step() bool {
	if b.damaged != nil || b.track.Now() >= b.track.End() {
		return false
	}
	b.damaged = b.track.Seek(b.track.Now() + 1)
	return b.damaged == nil
}

func (b *playback) status() notice.Notice {
	if b.damaged != nil {
		return notice.Notice{Text: ui.Capitalize(b.damaged.Error()), Accent: ui.Danger}
	}
	in := &b.app.input
	return notice.Notice{Accent: ui.Caution, Text: fmt.Sprintf("%s\n%s of %s. %s and %s skip, and %s starts again.",
		b.reason, ui.ClockTime(b.track.Now()), ui.ClockTime(b.track.End()), in.KeyLabel(input.MoveLeft), in.KeyLabel(input.MoveRight), in.KeyLabel(input.Retry))}
}

func (b *playback) pauseScreen(t *ui.Theme) *ui.Screen {
	return menu.Dialog(t, 332, "Paused", t.Button("Levels", b.app.showLevels), t.Button("Resume", b.app.menus.Pop), t.Button("Watch again", b.restart))
}

func (b *playback) resultsScreen(t *ui.Theme) *ui.Screen {
	results := menu.Results{Level: b.track.Level(), Status: b.track.Status(), Comment: "This is how the recorded run ended."}
	return results.Screen(t, &b.app.fonts, t.Button("Watch again", b.restart), t.Button("Levels", b.app.showLevels))
}

func (b *playback) draw(screen *ebiten.Image, covered bool) {
	if b.viewport.draw(screen, covered); !covered {
		b.viewport.renderer.DrawHUD(screen, b.viewport.Camera, hudOptions(&b.app.input, b.app.theme.Scale))
	}
}

func (b *playback) close() (string, error) { return "", nil }
