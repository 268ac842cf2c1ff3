// Package dossier gathers what there is to know of one guard, in words: its
// tree, what that waits on, what the guard knows, and its recent past.
//
// [Open] a dossier, pass it the guard's notes with [History.Add], and [Dossier.Close]
// it, since a guard with an open dossier pays for tracing. After time has
// jumped, open it afresh.
package dossier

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

// Dossier follows one guard.
type Dossier struct {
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
func Open(t *timeline.Timeline, number int) *Dossier {
	m := t.Match()
	id, present := m.GuardID(number)
	if !present {
		return nil
	}
	span := min(max(fact.Tick(guardTicks/m.GuardCount()), shortestPast), longestPast)
	d := &Dossier{Number: number, ID: id, Since: max(0, m.Now-span), match: m}
	d.trace(true)
	for _, n := range t.History(number, span) {
		d.Add(n)
	}
	return d
}

func (d *Dossier) trace(on bool) {
	d.match.Trees.Inspect(d.ID, on)
	d.match.Queries.SetTracing(d.ID, on)
}

// Close stops the tracing.
func (d *Dossier) Close() { d.trace(false) }

// Present reports whether the guard is still in the match.
func (d *Dossier) Present() bool {
	id, _ := d.match.GuardID(d.Number)
	return id == d.ID
}

// IsNew reports whether the guard's tree has yet to have its first pass.
func (d *Dossier) IsNew() bool {
	return slices.Contains(d.match.Trees.Trace(d.ID).Due, tree.Source{Reason: tree.ReasonStart, Name: "attached"})
}

// State words whether the guard's tree is awake, and for how long it has slept.
func (d *Dossier) State() (text string, awake bool) {
	guard, _ := d.match.Guard(d.Number)
	switch last, found := d.LastPass(); {
	case guard.Down:
		return "its tree is stopped", false
	case found && last.Last == d.match.Now-1:
		return "awake, woken by a " + last.Reason.String(), true
	case d.IsNew():
		return "its tree has yet to start", false
	case found:
		return "asleep for " + Seconds(d.match.Now-1-last.Last), false
	}
	return "asleep for over " + Seconds(d.match.Now-d.Since), false
}

// WhyEmpty explains a history that has no entries.
func (d *Dossier) WhyEmpty() string {
	switch guard, _ := d.match.Guard(d.Number); {
	case guard.Down:
		return fmt.Sprintf("Nothing since tick %d: its tree is stopped.", d.Since)
	case d.IsNew():
		return "Nothing yet: its tree starts in the next tick."
	}
	return fmt.Sprintf("Nothing since tick %d: its tree has slept throughout.", d.Since)
}

// Queries returns the latest run of each of the guard's queries, by name.
func (d *Dossier) Queries() []query.Trace { return d.match.Queries.Traces(d.ID) }

// Query returns the run of the named query or, if there is none, the newest run of any.
func (d *Dossier) Query(name string) (newest query.Trace) {
	for _, run := range d.Queries() {
		if run.Query == name {
			return run
		}
		if run.Tick >= newest.Tick {
			newest = run
		}
	}
	return newest
}
