package sense

import "tiptoe/ai/fact"

// Forget wipes a thing from an agent's memory of this sense at once. An active
// thing is lost first, and the next look may notice it again.
func (s *Sense) Forget(agent, thing fact.ID) {
	at := find(s.percepts.Peek(agent), thing)
	if at < 0 {
		return
	}
	defer s.wakeAspects(agent, s.presence(agent))
	if last, active := s.lastSighting(agent, thing); active {
		for index := range s.sensorsOf(agent) {
			if at := findSighting(s.sightings.At(index), thing); at >= 0 {
				s.sightings.RemoveAt(index, at)
			}
		}
		s.lose(agent, last)
		s.updateRate(agent)
	}
	s.erase(agent, at)
}

// Forget calls [Sense.Forget] on every sense.
func (p *System) Forget(agent, thing fact.ID) {
	for _, s := range p.senses {
		s.Forget(agent, thing)
	}
}

// ForgetAll wipes an agent's memory of every sense and empties its awareness.
func (p *System) ForgetAll(agent fact.ID) {
	for _, s := range p.senses {
		for len(s.percepts.Peek(agent)) > 0 {
			s.Forget(agent, s.percepts.Peek(agent)[0].Thing)
		}
	}
	p.SetAwareness(agent, 0)
}

func (s *Sense) erase(agent fact.ID, at int) {
	s.report(agent, Forgotten, s.percepts.Peek(agent)[at].Attitude, s.traces.Peek(agent)[at])
	s.percepts.RemoveAt(agent, at)
	s.traces.RemoveAt(agent, at)
}

// expiry returns the tick on which an agent forgets a trace.
func (s *Sense) expiry(agent fact.ID, trace Trace) fact.Tick {
	span := s.members.Rows()[agent.Index()].memory
	if span == fact.Never {
		return fact.Never
	}
	return trace.Time.Plus(span)
}

// setNextTimer sets an agent's timer for the first of its memories to go.
func (s *Sense) setNextTimer(agent fact.ID) {
	first := fact.Never
	traces := s.traces.Peek(agent)
	for i, percept := range s.percepts.Peek(agent) {
		if !percept.Active {
			first = min(first, s.expiry(agent, traces[i]))
		}
	}
	s.setTimer(agent, first)
}

// setTimer makes an agent's timer fire no later than due, or as soon as it can if that has passed.
func (s *Sense) setTimer(agent fact.ID, due fact.Tick) {
	due = max(due, s.timers.Now()+1)
	if current, _ := s.timers.Get(agent.Index()); due < current {
		s.timers.Set(agent.Index(), due, struct{}{})
	}
}

// runTimers forgets what has grown too old.
func (s *Sense) runTimers() {
	p := s.system
	s.timers.Advance(p.now, func(index int, _ struct{}) {
		agent := p.facts.At(index)
		defer s.wakeAspects(agent, s.presence(agent))
		for at := len(s.percepts.Peek(agent)) - 1; at >= 0; at-- {
			if !s.percepts.Peek(agent)[at].Active && s.expiry(agent, s.traces.Peek(agent)[at]) <= p.now {
				s.erase(agent, at)
			}
		}
		s.setNextTimer(agent)
	})
}
