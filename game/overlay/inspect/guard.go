// Package inspect describes one guard in words: its tree, what that waits on,
// what the guard knows, and its recent past.
//
// [Open] a [Guard], pass it the guard's events with [History.Add], and [Guard.Close]
// it, since tracing costs time. After time has jumped, open it again.
package inspect

import (
	"fmt"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
)

const (
	// A history reaches back as far as guardTicks of simulation allow, within these bounds.
	shortestPast, longestPast = 10 * fact.Second, 120 * fact.Second
	guardTicks                = 400_000
)

// Guard traces one guard.
type Guard struct {
	Number int
	ID     fact.ID
	// Since is the tick from which the history is complete, unless it has grown too long.
	Since fact.Tick
	History

	match *sim.Match
}

// Open starts tracing a guard and simulates its recent past again, so that its
// history, answers and query items are there at once. It returns nil if there
// is no such guard.
func Open(t *timeline.Timeline, number int) *Guard {
	m := t.Match()
	id, present := m.Guards.ByNumber(number)
	if !present {
		return nil
	}
	span := min(max(fact.Tick(guardTicks/m.Guards.Count()), shortestPast), longestPast)
	g := &Guard{Number: number, ID: id, Since: max(0, m.Now-span), match: m}
	g.trace(true)
	for _, event := range t.History(number, span) {
		g.Add(event)
	}
	return g
}

func (g *Guard) trace(on bool) {
	g.match.Trees.Inspect(g.ID, on)
	g.match.Queries.SetTracing(g.ID, on)
}

// Close stops the tracing.
func (g *Guard) Close() { g.trace(false) }

// Present reports whether the guard is still in the match.
func (g *Guard) Present() bool {
	id, _ := g.match.Guards.ByNumber(g.Number)
	return id == g.ID
}

// Title is like "Guard 6, patroller" or, for one with a name, "Porter, sentry (guard 6)".
func (g *Guard) Title() string {
	spec, _ := g.match.Guards.Spec(g.Number)
	if spec.Name == "" {
		return fmt.Sprintf("Guard %d, %v", g.Number, spec.Kind)
	}
	return fmt.Sprintf("%s, %v (guard %d)", spec.Name, spec.Kind, g.Number)
}

// IsNew reports whether the guard's tree has yet to have its first pass.
func (g *Guard) IsNew() bool {
	return slices.Contains(g.match.Trees.Trace(g.ID).Due, tree.Source{Reason: tree.ReasonStart, Name: "attached"})
}

// State describes whether the guard's tree is awake, and for how long it has slept.
func (g *Guard) State() (text string, awake bool) {
	guard, _ := g.match.Guards.View(g.Number)
	switch last, found := g.LastPass(); {
	case guard.Down:
		return "its tree is stopped", false
	case found && last.Last == g.match.Now-1:
		return "awake, woken by a " + last.Reason.String(), true
	case g.IsNew():
		return "its tree has yet to start", false
	case found:
		return "asleep for " + Seconds(g.match.Now-1-last.Last), false
	}
	return "asleep for over " + Seconds(g.match.Now-g.Since), false
}

// WhyEmpty explains a history that has no entries.
func (g *Guard) WhyEmpty() string {
	switch guard, _ := g.match.Guards.View(g.Number); {
	case guard.Down:
		return fmt.Sprintf("Nothing since tick %d: its tree is stopped.", g.Since)
	case g.IsNew():
		return "Nothing yet: its tree starts in the next tick."
	}
	return fmt.Sprintf("Nothing since tick %d: its tree has slept throughout.", g.Since)
}

// Queries returns the latest run of each of the guard's queries, by name.
func (g *Guard) Queries() []query.Trace { return g.match.Queries.Traces(g.ID) }

// Query returns the run of the named query or, if there is none, the newest run of any.
func (g *Guard) Query(name string) (newest query.Trace) {
	for _, run := range g.Queries() {
		if run.Query == name {
			return run
		}
		if run.Tick >= newest.Tick {
			newest = run
		}
	}
	return newest
}
