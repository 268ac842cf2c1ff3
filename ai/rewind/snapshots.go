package rewind

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/snapshot"
)

const (
	// agentsKept bounds memory: the snapshots together hold about this many agents.
	agentsKept                     = 150_000
	fewestSnapshots, mostSnapshots = 4, 64
)

// Moment is a state that a timeline can return to. Head is its place in the timeline's own record.
type Moment[H any] struct {
	Tick  fact.Tick
	Head  H
	State snapshot.Part
}

// Snapshots holds the moments that seeking starts from. The zero value has none.
type Snapshots[H any] struct{ kept []Moment[H] }

// Empty reports whether no moment is kept.
func (s *Snapshots[H]) Empty() bool { return len(s.kept) == 0 }

// Has reports whether the moment of a tick is kept.
func (s *Snapshots[H]) Has(tick fact.Tick) bool {
	_, found := s.search(tick)
	return found
}

// Add keeps the present of a game with a number of agents. When there are too many
// moments, they stay dense around the present and grow sparse far from it.
func (s *Snapshots[H]) Add(present Moment[H], agents int) {
	at, _ := s.search(present.Tick)
	s.kept = slices.Insert(s.kept, at, present)
	if len(s.kept) > min(mostSnapshots, max(fewestSnapshots, agentsKept/(agents+1))) {
		s.thin(present.Tick)
	}
}

// thin drops the moment that is missed least.
func (s *Snapshots[H]) thin(now fact.Tick) {
	drop, least := 0, 0.0
	for i := 1; i < len(s.kept)-1; i++ {
		gap, away := s.kept[i+1].Tick-s.kept[i-1].Tick, now-s.kept[i].Tick
		if missed := float64(gap) / float64(max(away, -away, 1)); drop == 0 || missed < least {
			drop, least = i, missed
		}
	}
	s.kept = slices.Delete(s.kept, drop, drop+1)
}

// Before returns the latest moment that is not after a tick, or else the first. There must be one.
func (s *Snapshots[H]) Before(tick fact.Tick) Moment[H] {
	at, found := s.search(tick)
	if !found {
		at--
	}
	return s.kept[max(0, at)]
}

// Rerun returns how many ticks must be simulated to get from now to a tick.
func (s *Snapshots[H]) Rerun(now, tick fact.Tick) fact.Tick {
	from := s.Before(tick).Tick
	if now <= tick {
		from = max(from, now)
	}
	return max(0, tick-from)
}

// Drop drops the moments that no longer stand.
func (s *Snapshots[H]) Drop(stale func(Moment[H]) bool) { s.kept = slices.DeleteFunc(s.kept, stale) }

func (s *Snapshots[H]) search(tick fact.Tick) (int, bool) {
	return slices.BinarySearchFunc(s.kept, tick, func(m Moment[H], tick fact.Tick) int { return int(m.Tick - tick) })
}
