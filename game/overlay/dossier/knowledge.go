package dossier

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/sense"
)

// Waits words what would wake the tree, by reason. A reason that would not is empty.
func (d *Dossier) Waits(trace tree.Trace) (waits [tree.Reasons]string) {
	var names [tree.Reasons][]string
	for _, source := range trace.Waits {
		name := source.Name
		switch {
		case !source.On.IsZero():
			name += " of " + Name(d.match, source.On)
		case source.Reason == tree.ReasonTimer && source.Deadline != fact.Never:
			name += " in " + Seconds(max(0, source.Deadline-d.match.Now))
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
func (d *Dossier) Percepts() (known []Percept) {
	for _, s := range d.match.Senses.Senses() {
		for _, p := range s.Percepts().Peek(d.ID) {
			trace, _ := s.Recall(d.ID, p.Thing)
			when := "now"
			if !p.Active {
				when = Seconds(d.match.Now-trace.Time) + " ago"
			}
			known = append(known, Percept{p, Name(d.match, p.Thing) + " by " + s.Name(), fmt.Sprintf("%v, %s", trace.Place, when)})
		}
	}
	return known
}

// Facts lists the guard's facts and then the shared ones, without those that [Dossier.Percepts] tells better.
func (d *Dossier) Facts() []fact.Entry {
	own := slices.DeleteFunc(d.match.Facts.Describe(d.ID), func(e fact.Entry) bool {
		return slices.ContainsFunc(d.match.Senses.Senses(), func(s *sense.Sense) bool {
			return e.Name == s.Percepts().Name() || e.Name == s.Traces().Name()
		})
	})
	for _, shared := range d.match.Facts.Describe(fact.ID{}) {
		own = append(own, fact.Entry{Name: shared.Name + " (shared)", Value: shared.Value})
	}
	return own
}

// Route words where the guard is going, and by which way.
func (d *Dossier) Route() string {
	goal, bound := d.match.Nav.Destination().Value(d.ID)
	if !bound {
		return "Going nowhere."
	}
	target := goal.Place.String()
	if !goal.Thing.IsZero() {
		target = Name(d.match, goal.Thing)
	}
	route := d.match.Nav.Route(d.ID, []geom.Vec{d.match.Place(d.ID)})
	if len(route) == 1 {
		return fmt.Sprintf("To %s: %v.", target, d.match.Nav.Travel().Peek(d.ID))
	}
	var length float32
	for i, place := range route[1:] {
		length += place.Dist(route[i])
	}
	return fmt.Sprintf("To %s: %.1f tiles, next %v.", target, length, route[1])
}
