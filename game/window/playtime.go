package window

import (
	"fmt"

	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/actor"
	"tiptoe/game/ui"
)

// savedGame is a quicksave.
type savedGame struct {
	mark      timeline.Mark
	assisted  bool
	crouching bool
}

// step runs the next recorded tick if there is one and the player keeps still, or else a tick of their own.
func (p *play) step() bool {
	if p.intent.acts() {
		p.assisted, p.replay = p.assisted || p.replay != nil, nil
	} else if p.replay != nil || p.match.Now < p.timeline.End() {
		return !p.replayDiffers() && p.timeline.Advance()
	}
	p.timeline.Step(p.intent.take())
	return true
}

// jumped brings the picture up to a match whose time has jumped.
func (p *play) jumped() {
	p.show(p.match.Scene())
	for tick, cue := range p.timeline.RecentCues() {
		p.renderer.Recall(tick, cue)
	}
	p.over, p.intent.crouching = 0, p.match.Player.Gait == actor.Sneak
}

// edited reports whether the level is no longer the one that was loaded, which rules out a best result.
func (p *play) edited() bool { return p.timeline.Document().Revision() > 0 }

// retry starts the run again, or a replay from its beginning.
func (p *play) retry() {
	p.assisted, p.intent = false, intent{}
	if p.replay != nil {
		p.timeline.Seek(0)
	} else {
		p.timeline.Restart()
	}
	p.resume()
}

func (p *play) quicksave() {
	if p.match.Status().Phase != sim.Playing {
		p.app.notices.say("The run is over, so there is nothing to save.")
		return
	}
	p.saved = &savedGame{p.timeline.Mark(), p.assisted || p.replay != nil, p.intent.crouching}
	p.app.notices.say("Saved. " + p.app.input.label(quickload) + " comes back here.")
}

func (p *play) quickload() {
	if p.saved == nil {
		p.app.notices.say("Nothing is saved yet. " + p.app.input.label(quicksave) + " saves.")
		return
	}
	p.timeline.Return(p.saved.mark)
	p.assisted, p.replay = p.saved.assisted, nil
	p.resume()
	p.intent.reset(p.saved.crouching)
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
	case p.replay != nil && diverged:
		return notice{text: fmt.Sprintf("Under today's rules, this is not the run that was recorded: it differs from %s on. Move to take over.", ui.ClockTime(tick)), accent: ui.Caution}
	case p.replay != nil && now >= end:
		return notice{text: "The replay has ended. Move to play on, or press " + p.app.input.label(retry) + " to watch it again.", accent: ui.Player}
	case p.replay != nil:
		return notice{text: fmt.Sprintf("Replay  %s of %s. Move to take over.", ui.ClockTime(now), ui.ClockTime(end)), accent: ui.Player}
	case p.clock.Paused && !p.overlay.IsOpen():
		return notice{text: "The overlay has stopped time. " + p.app.input.label(toggleOverlay) + " opens it.", accent: ui.Lamp}
	}
	return notice{}
}
