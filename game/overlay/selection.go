package overlay

import (
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/sim"
)

// nobody is the selection while no guard is inspected.
const nobody = -1

// selection is the guard who is inspected.
type selection struct {
	*target
	number int
	// guard traces that guard, from the next update on.
	guard *inspect.Guard
	// jumpsWhenOpened is the target's count of jumps when the tracing began.
	jumpsWhenOpened int
}

func (s *selection) clear() { s.number = nobody }

// stale reports whether time has jumped since the guard's history was gathered.
func (s *selection) stale() bool { return s.jumpsWhenOpened != s.jumps }

// next returns the next guard whom a cause has woken or, if there is none, simply the next.
func (s *selection) next(cause tree.Cause) int {
	next, guards := nobody, s.match.Guards.Count()
	for step := range guards {
		number := (s.number + 1 + step) % guards
		if _, present := s.match.Guards.ByNumber(number); !present {
			continue
		}
		if s.meter.WokenBy(cause, number) {
			return number
		}
		if next == nobody {
			next = number
		}
	}
	return next
}

// update traces the selected guard. That simulates its past again, so it waits while the timeline is dragged.
func (s *selection) update(scrubbing bool) {
	if g := s.guard; g != nil && g.Number == s.number && g.Present() && (!s.stale() || scrubbing) {
		return
	}
	if s.stopTracing(); s.number == nobody || scrubbing {
		return
	}
	if s.guard = inspect.Open(s.Timeline, s.number); s.guard == nil {
		s.clear()
	}
	s.jumpsWhenOpened = s.jumps
	s.meter.Sync()
}

func (s *selection) observe(event sim.Event) {
	if s.guard != nil && event.Guard == s.guard.Number {
		s.guard.Add(event)
	}
}

func (s *selection) stopTracing() {
	if s.guard != nil {
		s.guard.Close()
		s.guard = nil
	}
}
