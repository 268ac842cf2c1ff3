package overlay

import (
	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
)

// nobody is the selection while no agent is inspected.
const nobody = -1

// selection is the agent who is inspected.
type selection struct {
	*target
	number int
	// agent traces that agent, from the next update on.
	agent *inspect.Agent
	// jumpsWhenOpened is the target's count of jumps when the tracing began.
	jumpsWhenOpened int
}

func (s *selection) clear() { s.number = nobody }

// id is zero while nobody is traced.
func (s *selection) id() fact.ID {
	if s.agent == nil {
		return fact.ID{}
	}
	return s.agent.ID
}

// stale reports whether time has jumped since the agent's history was gathered.
func (s *selection) stale() bool { return s.jumpsWhenOpened != s.jumps }

// next returns the next agent whom a cause has woken or, if there is none, simply the next.
func (s *selection) next(cause tree.Cause) int {
	next, agents := nobody, s.game.Agents.Count()
	for step := range agents {
		number := (s.number + 1 + step) % agents
		if _, present := s.game.Agents.ByNumber(number); !present {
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

// update traces the selected agent. That simulates its past again, so it waits while the game is on its way to another tick.
func (s *selection) update(seeking bool) {
	if a := s.agent; a != nil && a.Number == s.number && a.Present() && (!s.stale() || seeking) {
		return
	}
	if s.stopTracing(); s.number == nobody || seeking {
		return
	}
	if s.agent = inspect.Open(&s.game, s.number); s.agent == nil {
		s.clear()
	}
	s.jumpsWhenOpened = s.jumps
	s.meter.Sync()
}

func (s *selection) observe(e event.Event) {
	if s.agent != nil && e.Agent == s.agent.Number {
		s.agent.Add(e)
	}
}

func (s *selection) stopTracing() {
	if s.agent != nil {
		s.agent.Close()
		s.agent = nil
	}
}
