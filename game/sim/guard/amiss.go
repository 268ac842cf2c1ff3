package guard

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/sim/actor"
	"tiptoe/sense"
)

// noticed reports whether a guard remembers seeing a body or a dark lamp that it has not dismissed.
func (g *Garrison) noticed(r fact.Reader, role actor.Role) bool {
	for _, percept := range g.Senses.Sight.Percepts().Get(r) {
		if is, _ := g.Roles.Of(r, percept.Thing); is == role && !slices.Contains(g.facts.dismissed.Get(r), percept.Thing) {
			return true
		}
	}
	return false
}

// dismiss leaves the things of a role that a guard has noticed to others, so
// that only a new one catches its attention.
func (g *Garrison) dismiss(id fact.ID, role actor.Role) {
	g.nearby = append(g.nearby[:0], g.facts.dismissed.Peek(id)...)
	g.nearby = slices.DeleteFunc(g.nearby, func(thing fact.ID) bool { return !g.Facts.Alive(thing) })
	for _, percept := range g.Senses.Sight.Percepts().Peek(id) {
		if g.Roles.Peek(percept.Thing) == role && !slices.Contains(g.nearby, percept.Thing) {
			g.nearby = append(g.nearby, percept.Thing)
		}
	}
	g.facts.dismissed.Set(id, g.nearby)
}

// sawSomething makes a guard who sees a body wary and curious, whether or not it can help.
func (g *Garrison) sawSomething(event sense.Event) {
	id := event.Agent
	if g.Roles.Peek(event.Thing) != actor.BodyRole || slices.Contains(g.facts.dismissed.Peek(id), event.Thing) {
		return
	}
	g.facts.wary.Set(id, true)
	if !g.facts.hunting.Peek(id) && g.facts.lead.Peek(id) != bodyLead {
		g.giveLead(id, bodyLead, event.Place)
	}
}
