package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/sim"
)

// maxEntries is how long a history grows before its oldest entries go: enough for one every tick.
const maxEntries = int(shortestPast)

// Entry is what happened to a guard in one tick, or in a run of passes that all came to nothing.
type Entry struct {
	// First and Last are its ticks, and Times is how many ticks it stands for.
	First, Last fact.Tick
	Times       int
	// Woke is set if the tree had a pass. Reason is then its first, and Wasted says that it did nothing.
	Woke, Wasted bool
	Reason       tree.Reason
	what         string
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

// History turns one guard's notes into entries. The zero value is empty.
type History struct {
	entries []Entry
	// lastPass outlasts the dropping of old entries.
	lastPass Entry
	// pending holds the notes of the latest tick, which may not be all of them yet.
	pending []sim.Event
}

// Add takes the guard's next note.
func (h *History) Add(n sim.Event) {
	if len(h.pending) > 0 && h.pending[0].Tick != n.Tick {
		h.flush()
	}
	h.pending = append(h.pending, n)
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

func entryOf(notes []sim.Event) Entry {
	e := Entry{First: notes[0].Tick, Last: notes[0].Tick, Times: 1}
	var phrases []string
	for _, n := range notes {
		if n.Type == sim.WakeEvent && !e.Woke {
			e.Woke, e.Reason, e.Wasted = true, n.Reason, n.Wasted
		}
		// A task's report and its end are one event to a reader.
		repeated := n.Type == sim.WakeEvent && n.Reason == tree.ReasonTask && slices.ContainsFunc(notes, func(end sim.Event) bool {
			return end.Type == sim.TaskEvent && end.Name == n.Name && end.Kind != TaskStart
		})
		if !repeated {
			phrases = append(phrases, Describe(n))
		}
	}
	e.what = strings.Join(phrases, ", ")
	return e
}

// TaskStart is the kind of a note that says that a task has started.
const TaskStart = "start"

// Describe puts one note in words: "sight changed", "chase started".
func Describe(n sim.Event) string {
	switch n.Type {
	case sim.PerceptEvent:
		return fmt.Sprintf("%s %s by %s", n.Subject, n.Kind, n.Name)
	case sim.TaskEvent:
		return n.Name + " " + cmp.Or(taskVerbs[n.Kind], n.Kind)
	}
	switch {
	case n.Reason == tree.ReasonStart:
		return "tree " + n.Name
	case n.Name == tree.EveryTick:
		return "polled with sleep off"
	}
	return n.Name + [tree.Reasons]string{
		tree.ReasonFact: " changed", tree.ReasonTask: " reported", tree.ReasonTimer: " came due", tree.ReasonPoll: " polled",
	}[n.Reason]
}

// taskVerbs has the kinds of task event that are not verbs already.
var taskVerbs = map[string]string{TaskStart: "started", tree.Succeeded.String(): "succeeded", tree.Failed.String(): "failed"}
