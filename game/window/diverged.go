package window

import (
	"fmt"

	"tiptoe/game/ui"
)

// replayDiffers reports whether the match has left the recording that is being watched, without the viewer's say-so.
func (p *play) replayDiffers() bool {
	_, diverged := p.timeline.Diverged()
	return diverged && p.replay != nil && !p.playOn
}

// stopIfDiverged goes over to the track of a replay that differs or, without one, stops and asks.
func (p *play) stopIfDiverged() bool {
	if !p.replayDiffers() || p.app.top() != nil {
		return p.replayDiffers()
	}
	if tick, _ := p.timeline.Diverged(); p.replay.Track.End() >= 0 {
		// What would be recorded from here on is not the run that is shown.
		p.timeline.DiscardRecording()
		p.app.setScene(func() scene { return newPlayback(p.app, p.view, p.replay, tick) })
		return true
	}
	p.timeline.Seek(p.timeline.Agreed())
	p.resume()
	p.app.push(p.divergedMenu())
	return true
}

func (p *play) divergedMenu() *menu {
	a := p.app
	text := fmt.Sprintf("Tiptoe %s made this replay, and kept only the input. From %s on, this version's rules no longer give the run that was recorded.\n"+
		"To keep it as it was, upgrade it with Tiptoe 0.1.1:\ntiptoe -bench -replay OLD -record NEW",
		p.replay.Header.Release, ui.ClockTime(p.timeline.Agreed()))
	return &menu{back: func() {}, build: func(t *ui.Theme) *ui.Screen {
		return dialog(t, 0, "The replay stops here",
			t.Paragraph(t.Body, 640, 6, text),
			t.Space(0, 8),
			t.Row(
				t.Button("Play on under today's rules", func() { p.playOn = true; a.pop() }),
				t.Button("Levels", a.showLevels),
			),
		)
	}}
}
