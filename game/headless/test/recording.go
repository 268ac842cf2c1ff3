package test

import (
	"fmt"
	"math"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/game/record/replay"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

func (f *file) readRecording(v value) {
	before := len(v.found)
	text := strings.TrimSpace(v.text("a replay file, or the text of one"))
	switch path, err := levels.Beside(f.path, text); {
	case len(v.found) > before:
	case strings.HasPrefix(text, "{"):
		f.recording, err = replay.Read("recording", strings.NewReader(text+"\n"))
		v.check(err)
	case err != nil:
		v.check(err)
	default:
		f.recording, err = replay.Open(path)
		v.check(err)
	}
}

// playback is how far a run has got with the input of its recording.
type playback struct {
	next     int
	controls sim.Controls
}

func readPlay(s *step, v value) {
	until := fact.Tick(v.whole(0, math.MaxInt32))
	s.bind = func(b *binder) action {
		if recording := b.run.file.recording; recording == nil {
			b.fail(v.line, "there is nothing to play", `add "recording", with the name of a replay file`)
		} else if until > recording.End {
			b.fail(v.line, fmt.Sprintf("the recording ends at tick %d", recording.End), "play no further, and wait after that")
		}
		return func(r *run) error { return r.playUntil(until) }
	}
}

// playUntil gives the match the recorded input up to a tick, and that tick's commands.
func (r *run) playUntil(tick fact.Tick) error {
	if tick < r.match.Now {
		return fmt.Errorf("it is tick %d already, so the recording cannot be played up to tick %d", r.match.Now, tick)
	}
	for p, entries := &r.playback, r.file.recording.Entries; ; {
		for ; p.next < len(entries) && entries[p.next].Tick <= r.match.Now; p.next++ {
			if e := entries[p.next]; e.Controls != nil {
				p.controls = *e.Controls
			} else if e.Command != nil {
				if err := r.apply(*e.Command); err != nil {
					return fmt.Errorf("the recording's %s of tick %d no longer fits: %w", e.Command.Op, e.Tick, err)
				}
			}
		}
		if r.match.Now == tick {
			return nil
		}
		if err := r.tick(p.controls); err != nil {
			return err
		}
	}
}
