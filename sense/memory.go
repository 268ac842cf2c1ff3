package sense

import (
	"slices"

	"tiptoe/ai/fact"
)

// Tell makes each of the agents know of a thing at a time and place, with no
// teller, as an alarm does. It acts at once. Agents without the sense are
// passed over, classifiers run, a newer trace is kept, and news older than an
// agent's memory is dropped. The thing does not become active.
func (s *Sense) Tell(agents []fact.ID, news Trace) {
	events := &s.system.events
	events.pending = slices.Grow(events.pending, len(agents))
	for _, agent := range agents {
		s.offer(agent, news)
	}
}

// offer passes a moment that came by no sensor through the classifiers.
func (s *Sense) offer(agent fact.ID, trace Trace) {
	p := s.system
	if agent == trace.Thing || !s.isOpen(agent) || s.expiry(agent, trace) <= p.now {
		return
	}
	if len(s.classifiers) == 0 {
		s.impress(agent, trace, p.things.At(agent.Index()).team.toward(p.Team(trace.Thing)))
	} else if c := s.classify(&Look{Agent: agent, Eye: p.poses.Of(agent)}, trace); !c.Vetoed {
		s.impress(agent, trace, c.Attitude)
	}
}

// impress commits a moment.
func (s *Sense) impress(agent fact.ID, trace Trace, attitude Attitude) {
	percepts := s.percepts.Peek(agent)
	at := find(percepts, trace.Thing)
	if at < 0 {
		s.write(agent, at, Percept{trace.Thing, attitude, false}, trace, Noticed)
		s.setTimer(agent, s.expiry(agent, trace))
		return
	}
	if percepts[at].Active {
		return
	}
	// The timer of the older trace will find this one and wait on.
	if old := s.traces.Peek(agent)[at]; trace.Time >= old.Time && trace != old {
		put(s.traces, agent, at, trace, &s.system.scratch.traces)
		s.report(agent, Refreshed, attitude, trace)
	}
	s.rejudge(agent, at, attitude)
}

// sustain commits a thing that a look has found.
func (s *Sense) sustain(agent fact.ID, seen sighting) {
	percepts := s.percepts.Peek(agent)
	at := find(percepts, seen.Thing)
	if at >= 0 && percepts[at].Active {
		s.rejudge(agent, at, seen.attitude)
		return
	}
	s.write(agent, at, Percept{seen.Thing, seen.attitude, true}, seen.Trace, Noticed)
	s.watchers.push(seen.Thing.Index(), watch{agent, seen.Thing})
}

// lose makes an active thing a memory of its last sighting.
func (s *Sense) lose(agent fact.ID, last Trace) {
	percepts := s.percepts.Peek(agent)
	at := find(percepts, last.Thing)
	s.write(agent, at, Percept{last.Thing, percepts[at].Attitude, false}, last, Lost)
	s.watchers.remove(last.Thing.Index(), func(w watch) bool { return w == watch{agent, last.Thing} })
	s.setTimer(agent, s.expiry(agent, last))
}

func (s *Sense) rejudge(agent fact.ID, at int, attitude Attitude) {
	if percept := s.percepts.Peek(agent)[at]; percept.Attitude != attitude {
		percept.Attitude = attitude
		s.write(agent, at, percept, s.traces.Peek(agent)[at], Rejudged)
	}
}

// write sets one entry of both lists, or appends it if at is negative.
func (s *Sense) write(agent fact.ID, at int, percept Percept, trace Trace, kind EventKind) {
	put(s.percepts, agent, at, percept, &s.system.scratch.percepts)
	put(s.traces, agent, at, trace, &s.system.scratch.traces)
	s.report(agent, kind, percept.Attitude, trace)
}

func (s *Sense) report(agent fact.ID, kind EventKind, attitude Attitude, trace Trace) {
	s.system.events.add(Event{Sense: s, Agent: agent, Trace: trace, Kind: kind, Attitude: attitude})
}

// put sets one entry of a list fact, or appends it if at is negative.
func put[T comparable](list *fact.List[T], agent fact.ID, at int, value T, buffer *[]T) {
	*buffer = append((*buffer)[:0], list.Peek(agent)...)
	if at < 0 {
		*buffer = append(*buffer, value)
	} else {
		(*buffer)[at] = value
	}
	list.Set(agent, *buffer)
}

// cut removes one entry of a list fact.
func cut[T comparable](list *fact.List[T], agent fact.ID, at int, buffer *[]T) {
	items := list.Peek(agent)
	*buffer = append(append((*buffer)[:0], items[:at]...), items[at+1:]...)
	list.Set(agent, *buffer)
}
