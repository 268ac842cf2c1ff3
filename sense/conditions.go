package sense

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// Senses returns a watched condition: this sense has someone of the given
// attitudes now. It is never true of a momentary sense; use [Sense.Remembers].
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
	return tree.Watch(name, func(r fact.Reader) bool { return slices.ContainsFunc(s.percepts.Get(r), passes) })
}

// AtLeast returns a watched condition: the agent's awareness is in the given
// band or a higher one.
func (p *System) AtLeast(name string, band Band) tree.Decorator {
	return tree.Watch(name, func(r fact.Reader) bool { return p.awareness.bands.Get(r) >= band })
}
