package inspect

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/sense"
)

// Waits describes what would wake the tree, by reason. A reason that would not is empty.
func (g *Guard) Waits(trace tree.Trace) (waits [tree.Reasons]string) {
	var names [tree.Reasons][]string
	for _, source := range trace.Waits {
		name := source.Name
		switch {
		case !source.On.IsZero():
			name += " of " + Name(g.match, source.On)
		case source.Reason == tree.ReasonTimer && source.Deadline != fact.Never:
			name += " in " + Seconds(max(0, source.Deadline-g.match.Now))
		}
		if !slices.Contains(names[source.Reason], name) {
			names[source.Reason] = append(names[source.Reason], name)
		}
	}
	slices.Sort(names[tree.ReasonFact]) // A fact keeps its place in the tick in which it changes.
	for reason := range waits {
		waits[reason] = strings.Join(names[reason], ", ")
	}
	return waits
}

// Percept is a thing that the guard knows of.
type Percept struct {
	sense.Percept
	// What is like "player by sight", and Where like "(4.5, 2.0), 3.1 s ago".
	What, Where string
}

// Percepts lists what the guard knows of, sense by sense.
func (g *Guard) Percepts() (known []Percept) {
	for _, s := range g.match.Senses.Senses() {
		for _, p := range s.Percepts().Peek(g.ID) {
			trace, _ := s.Recall(g.ID, p.Thing)
			when := "now"
			if !p.Active {
				when = Seconds(g.match.Now-trace.Time) + " ago"
			}
			known = append(known, Percept{p, Name(g.match, p.Thing) + " by " + s.Name(), fmt.Sprintf("%v, %s", trace.Place, when)})
		}
	}
	return known
}

// Route describes where the guard is going, and by which way.
func (g *Guard) Route() string {
	goal, bound := g.match.Nav.Destination().Value(g.ID)
	if !bound {
		return "Going nowhere."
	}
	target := placeName(g.match, goal.Place)
	if !goal.Thing.IsZero() {
		target = Name(g.match, goal.Thing)
	}
	route := g.match.Nav.Route(g.ID, []geom.Vec{g.match.Place(g.ID)})
	if len(route) == 1 {
		return fmt.Sprintf("To %s: %v.", target, g.match.Nav.Travel().Peek(g.ID))
	}
	var length float32
	for i, place := range route[1:] {
		length += place.Dist(route[i])
	}
	return fmt.Sprintf("To %s: %.1f tiles, next %v.", target, length, route[1])
}
