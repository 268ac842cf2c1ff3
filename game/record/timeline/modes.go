package timeline

import (
	"slices"
	"sort"

	"tiptoe/ai/fact"
)

// modes says from which ticks on the trees are polled, or sleep. It is never changed in place.
// The mode does not alter what happens, only the counts, so it is not part of a recording.
type modes []modeSwitch

type modeSwitch struct {
	from    fact.Tick
	polling bool
}

func (m modes) at(tick fact.Tick) bool {
	before := m.until(tick)
	return before[len(before)-1].polling
}

// until leaves out the switches after a tick.
func (m modes) until(tick fact.Tick) modes {
	return slices.Clip(m[:sort.Search(len(m), func(i int) bool { return m[i].from > tick })])
}

// Polling reports whether the next tick gives every tree a pass.
func (t *Timeline) Polling() bool { return t.modes.at(t.match.Now) }

// SetPolling turns sleep off or on from the present tick on. The past keeps the mode that it ran in.
func (t *Timeline) SetPolling(on bool) {
	now := t.match.Now
	if on != t.Polling() {
		t.modes = append(t.modes.until(now-1), modeSwitch{now, on})
		t.snapshots.dropAfter(now, len(t.tape))
	}
	t.match.Trees.SetPolling(on)
}
