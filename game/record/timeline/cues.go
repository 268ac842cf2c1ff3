package timeline

import (
	"iter"

	"tiptoe/ai/fact"
	"tiptoe/game/sim/view"
)

// cueSpan is longer than anything that a cue shows on screen.
const cueSpan = 4 * fact.Second

// recentCues holds the cues of the last ticks, oldest first. Snapshots share it, so entries are only appended.
type recentCues []timedCue

type timedCue struct {
	tick fact.Tick
	cue  view.Cue
}

func (r recentCues) with(tick fact.Tick, cues []view.Cue) recentCues {
	for len(r) > 0 && r[0].tick < tick-cueSpan {
		r = r[1:]
	}
	for _, cue := range cues {
		r = append(r, timedCue{tick, cue})
	}
	return r
}

// RecentCues yields the cues that may still be showing, each with its tick, oldest first.
func (t *Timeline) RecentCues() iter.Seq2[fact.Tick, view.Cue] {
	return func(yield func(fact.Tick, view.Cue) bool) {
		for _, c := range t.head.cues {
			if !yield(c.tick, c.cue) {
				return
			}
		}
	}
}
