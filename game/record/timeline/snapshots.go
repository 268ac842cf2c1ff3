package timeline

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/snapshot"
)

const (
	snapshotEvery = 5 * fact.Second
	// guardsKept bounds memory: the snapshots together hold about this many guards.
	guardsKept                     = 150_000
	fewestSnapshots, mostSnapshots = 4, 64
)

// moment is a state that the timeline can return to.
type moment struct {
	tick     fact.Tick
	head     head
	snapshot snapshot.Part
}

// snapshots holds the moments that seeking starts from, in order of time.
type snapshots struct {
	kept     []moment
	disabled bool
}

// take keeps the timeline's present, if one is due.
func (s *snapshots) take(t *Timeline) {
	now := t.match.Now
	if s.disabled || now%snapshotEvery != 0 {
		return
	}
	if at, found := s.search(now); !found {
		s.kept = slices.Insert(s.kept, at, t.present())
		if len(s.kept) > min(mostSnapshots, max(fewestSnapshots, guardsKept/(t.match.Guards.Count()+1))) {
			s.thin(now)
		}
	}
}

// thin drops the moment that is missed least, so that they stay dense around the present and sparse far from it.
func (s *snapshots) thin(now fact.Tick) {
	drop, least := 0, 0.0
	for i := 1; i < len(s.kept)-1; i++ {
		gap, away := s.kept[i+1].tick-s.kept[i-1].tick, now-s.kept[i].tick
		if missed := float64(gap) / float64(max(away, -away, 1)); drop == 0 || missed < least {
			drop, least = i, missed
		}
	}
	s.kept = slices.Delete(s.kept, drop, drop+1)
}

// before returns the latest moment that is not after tick.
func (s *snapshots) before(tick fact.Tick) moment {
	at, found := s.search(tick)
	if !found {
		at--
	}
	return s.kept[at]
}

func (s *snapshots) search(tick fact.Tick) (int, bool) {
	return slices.BinarySearchFunc(s.kept, tick, func(m moment, tick fact.Tick) int { return int(m.tick - tick) })
}

// dropAfter drops the moments after a tick, and those that have seen more than some entries of the tape.
func (s *snapshots) dropAfter(tick fact.Tick, entries int) {
	s.kept = slices.DeleteFunc(s.kept, func(m moment) bool { return m.tick > tick || m.head.next > entries })
}
