package window

import (
	"fmt"

	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
)

// savedGame is a quicksave.
type savedGame struct {
	mark     timeline.Mark
	assisted bool
	swaps    int // How many tree swaps it has seen.
}

// step runs the next recorded tick if there is one and the player keeps still, or else a tick of their own.
func (p *play) step() bool {
	if p.intent.acts() {
		p.assisted = p.assisted || p.replay
		p.replay = false
	} else if p.replay || p.match.Now < p.timeline.End() {
		return p.timeline.Advance()
	}
	p.redoSwap()
	p.timeline.Step(p.intent.take())
	return true
}

// jumped brings the picture up to a match whose time has jumped.
func (p *play) jumped() {
	p.show(p.match)
	p.over = 0
	p.live.rewound(p.match.Now)
}

// retry starts the run again, or a replay from its beginning.
func (p *play) retry() {
	p.assisted, p.intent = false, intent{}
	if p.replay {
		p.timeline.Seek(0)
	} else {
		p.assisted = p.timeline.Restart()
	}
	p.resume()
}

func (p *play) quicksave() {
	if p.match.Status().Phase != sim.Playing {
		p.app.notices.say("The run is over, so there is nothing to save.")
		return
	}
	p.redoSwap()
	p.saved = &savedGame{p.timeline.Mark(), p.assisted || p.replay, p.live.swaps}
	p.app.notices.say("Saved. " + p.app.input.label(quickload) + " comes back here.")
}

func (p *play) quickload() {
	if p.saved == nil {
		p.app.notices.say("Nothing is saved yet. " + p.app.input.label(quicksave) + " saves.")
		return
	}
	p.timeline.Return(p.saved.mark)
	p.assisted, p.replay = p.saved.assisted, false
	p.intent.drop()
	p.resume()
	p.live.swapDue = p.saved.swaps != p.live.swaps
	p.app.notices.say("Loaded.")
}

// resume goes back to play after the timeline was put somewhere else.
func (p *play) resume() {
	p.app.menus = nil
	p.jumped()
	p.rig.cut(p.player())
	p.overlay.SetHost(p.host())
}

// standingNotice says what the player must know for as long as it holds.
func (p *play) standingNotice() notice {
	now, end := p.match.Now, p.timeline.End()
	tick, diverged := p.timeline.Diverged()
	switch {
	case p.live.failure != nil:
		return notice{text: p.source.shorten(p.live.failure.Error()) + "\nThe last good version plays on.", accent: ui.Danger}
	case p.replay && diverged:
		return notice{text: fmt.Sprintf("This replay differs from its recording from %s (tick %d). Move to take over.", ui.ClockTime(tick), tick), accent: ui.Caution}
	case p.replay && now >= end:
		return notice{text: "The replay has ended. Move to play on, or press " + p.app.input.label(retry) + " to watch it again.", accent: ui.Player}
	case p.replay:
		return notice{text: fmt.Sprintf("Replay  %s of %s. Move to take over.", ui.ClockTime(now), ui.ClockTime(end)), accent: ui.Player}
	case p.clock.Paused && !p.overlay.IsOpen():
		return notice{text: "The overlay has stopped time. " + p.app.input.label(toggleOverlay) + " opens it.", accent: ui.Lamp}
	}
	return notice{}
}
