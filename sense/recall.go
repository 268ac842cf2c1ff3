package sense

import (
	"slices"

	"tiptoe/ai/fact"
)

// activePair says that a thing is active for an agent.
type activePair struct{ agent, thing fact.ID }

// IsActive reports whether this sense has a thing for an agent now.
func (s *Sense) IsActive(agent, thing fact.ID) bool {
	percepts := s.percepts.Peek(agent)
	at := find(percepts, thing)
	return at >= 0 && percepts[at].Active
}

// IsActive reports whether any sense has a thing for an agent now.
func (p *System) IsActive(agent, thing fact.ID) bool {
	return slices.ContainsFunc(p.senses, func(s *Sense) bool { return s.IsActive(agent, thing) })
}

// Watchers appends to dst the agents for whom a thing is active, by index.
func (s *Sense) Watchers(thing fact.ID, dst []fact.ID) []fact.ID {
	start := len(dst)
	for _, w := range s.watchers.At(thing.Index()) {
		if w.thing == thing {
			dst = append(dst, w.agent)
		}
	}
	sortByIndex(dst[start:])
	return dst
}

// Recall returns the best that an agent knows of a thing by this sense. A
// thing in sight is here and now. One that is active otherwise, or was hidden
// since the last look, is where that look found it. The rest are their traces.
func (s *Sense) Recall(agent, thing fact.ID) (Trace, bool) {
	at := find(s.percepts.Peek(agent), thing)
	if at < 0 {
		return Trace{}, false
	}
	return s.recall(agent, at), true
}

func (s *Sense) recall(agent fact.ID, at int) Trace {
	p := s.system
	percept := s.percepts.Peek(agent)[at]
	switch {
	case !percept.Active:
		return s.traces.Peek(agent)[at]
	case s == p.Sight && p.IsShown(percept.Thing):
		return Trace{percept.Thing, p.now, p.poses.Of(percept.Thing).Place}
	}
	last, _ := s.lastSighting(agent, percept.Thing)
	return last
}

// Recall returns the newest [Sense.Recall] over all senses. On a tie the
// earlier of [System.Senses] wins.
func (p *System) Recall(agent, thing fact.ID) (newest Trace, known bool) {
	for _, s := range p.senses {
		if trace, ok := s.Recall(agent, thing); ok && (!known || trace.Time > newest.Time) {
			newest, known = trace, true
		}
	}
	return newest, known
}

// Known appends to dst the [System.Recall] of each thing that passes the
// filter in some sense of the agent, once each.
func (p *System) Known(agent fact.ID, filter Filter, dst []Trace) []Trace {
	start := len(dst)
	for _, s := range p.senses {
		for _, percept := range s.percepts.Peek(agent) {
			listed := slices.ContainsFunc(dst[start:], func(t Trace) bool { return t.Thing == percept.Thing })
			if filter.Passes(percept) && !listed {
				trace, _ := p.Recall(agent, percept.Thing)
				dst = append(dst, trace)
			}
		}
	}
	return dst
}

// lastSighting returns the newest sighting of a thing by an agent's sensors.
func (s *Sense) lastSighting(agent, thing fact.ID) (last Trace, found bool) {
	for index := range s.sensorsOf(agent) {
		if at := findSighting(s.sightings.At(index), thing); at >= 0 && (!found || s.sightings.At(index)[at].Time > last.Time) {
			last, found = s.sightings.At(index)[at].Trace, true
		}
	}
	return last, found
}

func sortByIndex(ids []fact.ID) {
	slices.SortFunc(ids, func(a, b fact.ID) int { return a.Index() - b.Index() })
}
