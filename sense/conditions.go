package sense

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// Senses returns a watched condition: this sense has someone of the given
// attitudes now. It is never true of a momentary sense; use [Sense.Remembers].
// For sight, it wakes a tree only when the first of an attitude comes into view or the last leaves it.
func (s *Sense) Senses(name string, who Attitude) tree.Decorator {
	return s.condition(name, Filter{Who: who, Active: true})
}

// Remembers returns a watched condition: the agent knows of someone of the
// given attitudes by this sense, active or not.
func (s *Sense) Remembers(name string, who Attitude) tree.Decorator {
	return s.condition(name, Filter{Who: who})
}

func (s *Sense) condition(name string, filter Filter) tree.Decorator {
	passes := filter.Passes // Bound once: binding it inside the condition can allocate on every pass.
	watched := slices.DeleteFunc(slices.Clone(s.aspects), func(a aspect) bool {
		return a.Active != filter.Active || !passes(Percept{Attitude: a.Who, Active: true})
	})
	if len(watched) == 0 {
		return tree.Watch(name, func(r fact.Reader) bool { return slices.ContainsFunc(s.percepts.Get(r), passes) })
	}
	return tree.Watch(name, func(r fact.Reader) bool {
		var percepts []Percept
		for _, a := range watched {
			percepts = a.Get(r)
		}
		return slices.ContainsFunc(percepts, passes)
	})
}

// aspect is whether any of an agent's percepts passes a filter of one attitude.
type aspect struct {
	Filter
	*fact.Aspect[Percept]
}

func (s *Sense) addAspects() {
	for _, who := range [...]Attitude{Neutral, Friendly, Hostile} {
		for _, active := range [...]bool{false, true} {
			s.aspects = append(s.aspects, aspect{Filter{who, active}, fact.NewAspect(s.percepts)})
		}
	}
}

// presence holds the attitudes that an agent's percepts have: all of them, and the active ones.
type presence struct{ known, active Attitude }

func (s *Sense) presence(agent fact.ID) (p presence) {
	if len(s.aspects) == 0 {
		return p
	}
	for _, percept := range s.percepts.Peek(agent) {
		if p.known |= percept.Attitude; percept.Active {
			p.active |= percept.Attitude
		}
	}
	return p
}

// wakeAspects wakes the readers of each aspect that has changed. Defer it with the presence before a change of percepts.
func (s *Sense) wakeAspects(agent fact.ID, before presence) {
	now := s.presence(agent)
	if now == before {
		return
	}
	for _, a := range s.aspects {
		changed := now.known ^ before.known
		if a.Active {
			changed = now.active ^ before.active
		}
		if changed&a.Who != 0 {
			a.Changed(agent)
		}
	}
}

// AtLeast returns a watched condition: the agent's awareness is in the given
// band or a higher one.
func (p *System) AtLeast(name string, band Band) tree.Decorator {
	return tree.Watch(name, func(r fact.Reader) bool { return p.awareness.bands.Get(r) >= band })
}
