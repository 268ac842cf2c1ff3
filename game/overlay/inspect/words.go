package inspect

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/game/sim"
	"tiptoe/game/sim/core"
	"tiptoe/levels"
)

// Seconds describes a span of ticks.
func Seconds(span fact.Tick) string { return fmt.Sprintf("%.1f s", float64(span)/float64(fact.Second)) }

// Name says what a thing is, by the level's name for it if it has one: "player", "guard 12", "Porter".
func Name(m *sim.Match, thing fact.ID) string {
	switch number := m.Guards.Number(thing); {
	case !m.Facts.Alive(thing):
		return "something gone"
	case number >= 0:
		return GuardName(m, number)
	case m.Roles.Peek(thing) == core.Role(levels.Spot):
		return placeName(m, m.Place(thing))
	}
	return m.Roles.Peek(thing).String()
}

// GuardName is the name of the guard with a number, or else like "guard 12".
func GuardName(m *sim.Match, number int) string {
	spec, _ := m.Guards.Spec(number)
	return cmp.Or(spec.Name, fmt.Sprintf("guard %d", number))
}

// placeName is the name of the spot at a place, or else its coordinates.
func placeName(m *sim.Match, place geom.Vec) string {
	for _, p := range m.Props.On(place.Cell()) {
		if p.Kind == levels.Spot && p.Center() == place {
			return p.Name
		}
	}
	return place.String()
}

// handleOrPlace matches how a [fact.ID] and a [geom.Vec] print themselves.
var handleOrPlace = regexp.MustCompile(`#\d+|\(\d+\.\d, \d+\.\d\)`)

// withNames puts names for the things and spots in the text of a fact.
func withNames(m *sim.Match, text string) string {
	return handleOrPlace.ReplaceAllStringFunc(text, func(found string) string {
		var index int
		var place geom.Vec
		if _, err := fmt.Sscanf(found, "#%d", &index); err == nil {
			return Name(m, m.Facts.At(index))
		}
		if _, err := fmt.Sscanf(found, "(%f, %f)", &place.X, &place.Y); err == nil {
			return placeName(m, place)
		}
		return found
	})
}

// ExplainItem says, a line a test, what a query made of an item.
func ExplainItem(name string, item query.TracedItem) string {
	if item.DroppedBy != "" {
		return fmt.Sprintf("%s %v\nDropped by %s", name, item.Place, item.DroppedBy)
	}
	lines := []string{fmt.Sprintf("%s %v scores %.2f", name, item.Place, item.Total)}
	if item.Picked {
		lines[0] += ", picked"
	}
	for _, score := range item.Scores {
		lines = append(lines, score.String())
	}
	return strings.Join(lines, "\n")
}
