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
func (a *Agent) Waits(trace tree.Trace) (waits [tree.Reasons]string) {
	var names [tree.Reasons][]string
	for _, source := range trace.Waits {
		name := source.Name
		switch {
		case !source.On.IsZero():
			name += " of " + a.game.Name(source.On)
		case source.Reason == tree.ReasonTimer && source.Deadline != fact.Never:
			name += " in " + Seconds(max(0, source.Deadline-a.game.Now))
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

// Percept is a thing that the agent knows of.
type Percept struct {
	sense.Percept
	// What is like "player by sight", and Where like "(4.5, 2.0), 3.1 s ago".
	What, Where string
}

// Percepts lists what the agent knows of, sense by sense.
func (a *Agent) Percepts() (known []Percept) {
	for _, s := range a.game.senses() {
		for _, p := range s.Percepts().Peek(a.ID) {
			trace, _ := s.Recall(a.ID, p.Thing)
			when := "now"
			if !p.Active {
				when = Seconds(a.game.Now-trace.Time) + " ago"
			}
			known = append(known, Percept{p, a.game.Name(p.Thing) + " by " + s.Name(), fmt.Sprintf("%v, %s", trace.Place, when)})
		}
	}
	return known
}

// Route describes where the agent is going, and by which way. The game must have navigation.
func (a *Agent) Route() string {
	goal, bound := a.game.Nav.Destination().Value(a.ID)
	if !bound {
		return "Going nowhere."
	}
	target := a.game.placeName(goal.Place)
	if !goal.Thing.IsZero() {
		target = a.game.Name(goal.Thing)
	}
	route := a.game.Nav.Route(a.ID, []geom.Vec{a.game.Poses.Of(a.ID).Place})
	if len(route) == 1 {
		return fmt.Sprintf("To %s: %v.", target, a.game.Nav.Travel().Peek(a.ID))
	}
	var length float32
	for i, place := range route[1:] {
		length += place.Dist(route[i])
	}
	return fmt.Sprintf("To %s: %.1f tiles, next %v.", target, length, route[1])
}
