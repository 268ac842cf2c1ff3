package sense

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/snapshot"
)

// EventKind says what happened to a percept.
type EventKind uint8

// The kinds of event.
const (
	Noticed   EventKind = iota // it is new, or active again
	Lost                       // it is no longer active
	Forgotten                  // it is gone from memory
	Refreshed                  // only its trace changed, as on a repeat noise
	Rejudged                   // its attitude changed
)

// String returns the kind's name in lower case.
func (k EventKind) String() string {
	return [...]string{"noticed", "lost", "forgotten", "refreshed", "rejudged"}[k]
}

// Event is a change in what one agent knows by one sense.
type Event struct {
	Sense    *Sense
	Agent    fact.ID
	Trace    // the subject, and when and where it was perceived
	Kind     EventKind
	Attitude Attitude
}

// Events returns, in order, what the latest [System.Update] changed, preceded
// by what calls such as [Sense.Tell] had changed since the Update before. The
// slice is read-only and stands until the next Update, whatever is called meanwhile.
func (p *System) Events() []Event { return p.events.published }

// eventLog collects entries and shows them a tick at a time.
type eventLog[T any] struct{ pending, published []T }

func (l *eventLog[T]) add(entry T) { l.pending = append(l.pending, entry) }

func (l *eventLog[T]) drop(stale func(T) bool) { l.pending = slices.DeleteFunc(l.pending, stale) }

func (l *eventLog[T]) publish() { l.published, l.pending = l.pending, l.published[:0] }

func (l *eventLog[T]) save() snapshot.Part {
	return snapshot.Parts{snapshot.Slice(&l.pending), snapshot.Slice(&l.published)}
}
