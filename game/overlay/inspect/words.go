package inspect

import (
	"fmt"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/game/sim"
)

// Seconds describes a span of ticks.
func Seconds(span fact.Tick) string { return fmt.Sprintf("%.1f s", float64(span)/float64(fact.Second)) }

// Name says what a thing is: "player", "guard 12".
func Name(m *sim.Match, thing fact.ID) string {
	switch number := m.Guards.Number(thing); {
	case !m.Facts.Alive(thing):
		return "something gone"
	case number >= 0:
		return fmt.Sprintf("guard %d", number)
	}
	return m.Roles.Peek(thing).String()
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
