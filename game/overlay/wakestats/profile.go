package wakestats

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

type baseline struct {
	tick   fact.Tick
	counts []tree.CauseCount
}

func (m *Meter) keepBaseline() {
	m.baselines = slices.DeleteFunc(m.baselines, func(b baseline) bool { return m.now-b.tick > Span })
	m.baselines = append(m.baselines, baseline{m.now, m.game.Trees.Profile()})
}

// Profile ranks what woke trees in about the last [Span], and says over how many ticks.
func (m *Meter) Profile() (ranked []tree.CauseCount, ticks int) {
	from := m.baselines[0]
	for _, c := range m.game.Trees.Profile() {
		if at := slices.IndexFunc(from.counts, func(old tree.CauseCount) bool { return old.Cause == c.Cause }); at >= 0 {
			c.Wakes -= from.counts[at].Wakes
			c.Wasted -= from.counts[at].Wasted
		}
		if c.Wakes > 0 {
			ranked = append(ranked, c)
		}
	}
	slices.SortStableFunc(ranked, func(a, b tree.CauseCount) int { return cmp.Compare(b.Wakes, a.Wakes) })
	return ranked, int(m.now - from.tick)
}

// Name is a cause with its wakes in the frame and in the last [Span].
type Name struct {
	tree.CauseCount
	InFrame int
}

// Names returns up to limit causes: those of the frame, and then the most
// frequent. They are in the profile's order, which changes slowly.
func (m *Meter) Names(limit int) []Name {
	ranked, _ := m.Profile()
	names := make([]Name, len(ranked))
	for i, c := range ranked {
		names[i].CauseCount = c
		if int(c.Cause) < len(m.frame.Causes) {
			names[i].InFrame = int(m.frame.Causes[c.Cause].Wakes)
		}
	}
	for i := len(names) - 1; i >= 0 && len(names) > limit; i-- {
		if names[i].InFrame == 0 {
			names = slices.Delete(names, i, i+1)
		}
	}
	return names[:min(limit, len(names))]
}
