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
		s.receive(agent, news)
	}
}

// receive classifies and remembers a trace that came by no sensor, such as a noise.
func (s *Sense) receive(agent fact.ID, trace Trace) {
	p := s.system
	if agent == trace.Thing || !s.canPerceive(agent) || s.expiry(agent, trace) <= p.now {
		return
	}
	if len(s.classifiers) == 0 {
		s.rememberMomentary(agent, trace, p.things.At(agent.Index()).team.toward(p.Team(trace.Thing)))
	} else if c := s.classify(&Look{Agent: agent, Eye: p.poses.Of(agent)}, trace); !c.Vetoed {
		s.rememberMomentary(agent, trace, c.Attitude)
	}
}

// rememberMomentary stores a trace of a thing without making it active.
func (s *Sense) rememberMomentary(agent fact.ID, trace Trace, attitude Attitude) {
	defer s.wakeAspects(agent, s.presence(agent))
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
	// The older trace's timer still runs. When it fires, it is set again for this one.
	if old := s.traces.Peek(agent)[at]; trace.Time >= old.Time && trace != old {
		s.traces.SetAt(agent, at, trace)
		s.report(agent, Refreshed, attitude, trace)
	}
	s.rejudge(agent, at, attitude)
}

// rememberActive stores a thing that a sustained look has found, as active.
func (s *Sense) rememberActive(agent fact.ID, seen sighting) {
	percepts := s.percepts.Peek(agent)
	at := find(percepts, seen.Thing)
	if at >= 0 && percepts[at].Active {
		s.rejudge(agent, at, seen.attitude)
		return
	}
	s.write(agent, at, Percept{seen.Thing, seen.attitude, true}, seen.Trace, Noticed)
	s.watchers.Append(seen.Thing.Index(), activePair{agent, seen.Thing})
}

// lose makes an active thing a memory of its last sighting.
func (s *Sense) lose(agent fact.ID, last Trace) {
	percepts := s.percepts.Peek(agent)
	at := find(percepts, last.Thing)
	s.write(agent, at, Percept{last.Thing, percepts[at].Attitude, false}, last, Lost)
	s.watchers.RemoveAt(last.Thing.Index(), slices.Index(s.watchers.At(last.Thing.Index()), activePair{agent, last.Thing}))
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
	if at < 0 {
		at = len(s.percepts.Peek(agent))
	}
	s.percepts.SetAt(agent, at, percept)
	s.traces.SetAt(agent, at, trace)
	s.report(agent, kind, percept.Attitude, trace)
}

func (s *Sense) report(agent fact.ID, kind EventKind, attitude Attitude, trace Trace) {
	s.system.events.add(Event{Sense: s, Agent: agent, Trace: trace, Kind: kind, Attitude: attitude})
}
