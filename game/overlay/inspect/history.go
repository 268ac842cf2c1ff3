package inspect

import (
	"fmt"
	"slices"

	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// maxEntries is how long a history grows before its oldest entries go: enough for one every tick.
const maxEntries = int(shortestPast)

// Entry is what happened to an agent in one tick, or in a run of passes that all came to nothing.
type Entry struct {
	// First and Last are its ticks, and Times is how many ticks it stands for.
	First, Last fact.Tick
	Times       int
	// Woke is set if the tree had a pass. Reason is then its first, and Wasted says that it did nothing.
	Woke, Wasted bool
	Reason       tree.Reason
	// Error is set if something in the tree gave one.
	Error bool
	what  string
}

// String reads like "tick 812: sight changed, patrol cancelled, chase started".
func (e Entry) String() string {
	switch {
	case e.Times > 1:
		return fmt.Sprintf("ticks %d to %d: %s, %d times for nothing", e.First, e.Last, e.what, e.Times)
	case e.Wasted:
		return fmt.Sprintf("tick %d: %s, for nothing", e.First, e.what)
	}
	return fmt.Sprintf("tick %d: %s", e.First, e.what)
}

// History turns one agent's events into entries. The zero value is empty.
type History struct {
	entries []Entry
	// lastPass outlasts the dropping of old entries.
	lastPass Entry
	// pending holds the events of the latest tick, which may not be all of them yet.
	pending []event.Event
}

// Add takes the agent's next event.
func (h *History) Add(e event.Event) {
	if len(h.pending) > 0 && h.pending[0].Tick != e.Tick {
		h.flush()
	}
	h.pending = append(h.pending, e)
}

// Entries returns the history, oldest first. Call it between ticks.
func (h *History) Entries() []Entry {
	h.flush()
	return h.entries
}

// LastPass returns the entry of the latest tick with a pass, if there was one. Call it between ticks.
func (h *History) LastPass() (Entry, bool) {
	h.flush()
	return h.lastPass, h.lastPass.Woke
}

func (h *History) flush() {
	if len(h.pending) == 0 {
		return
	}
	e := entryOf(h.pending)
	h.pending = h.pending[:0]
	if e.what == "" {
		return
	}
	if e.Woke {
		h.lastPass = e
	}
	if last := len(h.entries) - 1; last >= 0 && e.Wasted && h.entries[last].Wasted && h.entries[last].what == e.what {
		h.entries[last].Last = e.Last
		h.entries[last].Times++
		return
	}
	if len(h.entries) == maxEntries {
		h.entries = slices.Delete(h.entries, 0, 1)
	}
	h.entries = append(h.entries, e)
}

func entryOf(events []event.Event) Entry {
	entry := Entry{First: events[0].Tick, Last: events[0].Tick, Times: 1, what: describeTick(events)}
	for _, e := range events {
		if e.Type == event.Wake && !entry.Woke {
			entry.Woke, entry.Reason, entry.Wasted = true, e.Reason, e.Wasted
		}
		entry.Error = entry.Error || e.Type == event.Error
	}
	return entry
}
