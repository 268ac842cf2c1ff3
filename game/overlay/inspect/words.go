package inspect

import (
	"fmt"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
)

// Seconds describes a span of ticks.
func Seconds(span fact.Tick) string { return fmt.Sprintf("%.1f s", float64(span)/float64(fact.Second)) }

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
