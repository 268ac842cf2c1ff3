package timeline

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/rewind"
)

const snapshotEvery = 5 * fact.Second

// moment is a state that the timeline can return to.
type moment = rewind.Moment[head]

// snapshots holds the moments that seeking starts from.
type snapshots struct {
	rewind.Snapshots[head]
	disabled bool
}

func (s *snapshots) due(now fact.Tick) bool {
	return !s.disabled && now%snapshotEvery == 0 && !s.Has(now)
}

// take keeps the timeline's present, if one is due.
func (s *snapshots) take(t *Timeline) {
	if s.due(t.match.Now) {
		s.Add(t.present(), t.match.Guards.Count())
	}
}

// dropAfter drops the moments after a tick, and those that have seen more than some entries of the tape.
func (s *snapshots) dropAfter(tick fact.Tick, entries int) {
	s.Drop(func(m moment) bool { return m.Tick > tick || m.Head.next > entries })
}
