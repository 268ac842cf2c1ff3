package timeline

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/view"
)

// cueSpan is longer than anything that a cue shows on screen.
const cueSpan = 4 * fact.Second

// recentCues holds the cues of the last ticks, oldest first. Snapshots share it, so entries are only appended.
type recentCues []view.TimedCue

func (r recentCues) with(tick fact.Tick, cues []view.Cue) recentCues {
	for len(r) > 0 && r[0].Tick < tick-cueSpan {
		r = r[1:]
	}
	for _, cue := range cues {
		r = append(r, view.TimedCue{Cue: cue, Tick: tick})
	}
	return r
}

// RecentCues returns the cues that may still be showing, oldest first. Only read them.
func (t *Timeline) RecentCues() []view.TimedCue { return t.head.cues }
