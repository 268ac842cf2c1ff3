package sim

import (
	"cmp"
	"slices"

	"tiptoe/ai/digest"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/sense"
)

// EventType is what an event is about.
type EventType string

// The types of event.
const (
	WakeEvent    EventType = "wake"
	TaskEvent    EventType = "task"
	PerceptEvent EventType = "percept"
	ActEvent     EventType = "act"
	SubtreeEvent EventType = "subtree"
	ErrorEvent   EventType = "error"
)

// Event is one thing that happened to a guard. Traces and the overlay are made of events.
type Event struct {
	Tick  fact.Tick
	Guard int
	Place geom.Vec
	Type  EventType
	// Kind is a wake's reason, "start" or the outcome of a task, an act or a subtree, or what became of a percept.
	Kind string
	// Name is the fact, task or node that woke the tree, the task, act or subtree, what failed, or the sense.
	Name string
	// Subject is what a percept is of, or an error's message.
	Subject string
	// Reason, Cause and Wasted are those of a wake.
	Reason tree.Reason
	Cause  tree.Cause
	Wasted bool
}

// EventLog passes a match's events to its listeners.
type EventLog struct {
	sys       *core.Systems
	guards    *guard.Roster
	listeners []*func(Event)
	pending   []Event
	errors    []TreeError
	// removed holds the roles of the things removed since percepts were last logged.
	removed map[fact.ID]core.Role
	// taskHash is a running hash of every task's start and end.
	taskHash digest.Digest
}

func newEventLog(sys *core.Systems, guards *guard.Roster) *EventLog {
	l := &EventLog{sys: sys, guards: guards, removed: map[fact.ID]core.Role{}}
	core.Keep(sys, &l.taskHash)
	sys.Facts.OnRemove(func(id fact.ID) { l.removed[id] = sys.Roles.Peek(id) })
	sys.Trees.OnTask(l.logTask)
	sys.Trees.OnWake(l.logWake)
	sys.Trees.OnAct(func(e tree.ActEvent) { l.logWork(e.Agent, ActEvent, e.Name, e.Outcome) })
	sys.Trees.OnSubtree(func(e tree.SubtreeEvent) { l.logWork(e.Agent, SubtreeEvent, e.Name, e.Outcome) })
	sys.Trees.OnError(func(guard fact.ID, label string, err error) {
		l.logError(l.about(guard, Event{Type: ErrorEvent, Kind: tree.Failed.String(), Name: label, Subject: err.Error()}))
	})
	return l
}

// TreeError is the first error that some word of the trees gave, and how many it has given.
type TreeError struct {
	First Event
	Count int
}

// Errors lists the words that have given errors, in the order that they first did. Going back in time takes none off.
func (l *EventLog) Errors() []TreeError { return l.errors }

func (l *EventLog) logError(e Event) {
	l.pending = append(l.pending, e)
	if i := slices.IndexFunc(l.errors, func(known TreeError) bool { return known.First.Name == e.Name }); i >= 0 {
		l.errors[i].Count++
	} else {
		l.errors = append(l.errors, TreeError{e, 1})
	}
}

// Listen has a function called with every event, until stop is. It must not change the match.
func (l *EventLog) Listen(listener func(Event)) (stop func()) {
	l.listeners = append(l.listeners, &listener)
	return func() {
		l.listeners = slices.DeleteFunc(l.listeners, func(other *func(Event)) bool { return other == &listener })
	}
}

// MuteListeners keeps events from the present listeners until resume is called.
func (l *EventLog) MuteListeners() (resume func()) {
	muted := l.listeners
	l.listeners = nil
	return func() { l.listeners = append(muted, l.listeners...) }
}

func (l *EventLog) logTask(e tree.TaskEvent) {
	l.taskHash.Int(int(l.sys.Now), l.guards.Number(e.Agent)<<2|int(e.Outcome))
	l.taskHash.Text(e.Name)
	l.logWork(e.Agent, TaskEvent, e.Name, e.Outcome)
}

// logWork logs the end of a task, an act or a subtree or, with no outcome, its start.
func (l *EventLog) logWork(guard fact.ID, what EventType, name string, outcome tree.Outcome) {
	if len(l.listeners) == 0 {
		return
	}
	kind := "start"
	if outcome != 0 {
		kind = outcome.String()
	}
	l.pending = append(l.pending, l.about(guard, Event{Type: what, Kind: kind, Name: name}))
}

func (l *EventLog) logWake(w tree.Wake) {
	if len(l.listeners) == 0 {
		return
	}
	e := l.about(w.Agent, Event{Type: WakeEvent, Kind: w.Reason.String(), Name: w.Name, Reason: w.Reason, Cause: w.Cause, Wasted: w.Wasted})
	// A wake is known only after its pass, but reads better before the work that it led to.
	at := len(l.pending)
	for at > 0 && l.pending[at-1].Guard == e.Guard && l.pending[at-1].Type != WakeEvent && l.pending[at-1].Type != PerceptEvent {
		at--
	}
	l.pending = slices.Insert(l.pending, at, e)
}

func (l *EventLog) logPercepts() {
	defer clear(l.removed)
	if len(l.listeners) == 0 {
		return
	}
	for _, e := range l.sys.Senses.Events() {
		if e.Kind <= sense.Forgotten && l.sys.Facts.Alive(e.Agent) {
			role := cmp.Or(l.sys.Roles.Peek(e.Thing), l.removed[e.Thing])
			l.pending = append(l.pending, l.about(e.Agent, Event{Type: PerceptEvent, Kind: e.Kind.String(), Name: e.Sense.Name(), Subject: role.String()}))
		}
	}
}

func (l *EventLog) about(guard fact.ID, e Event) Event {
	e.Tick, e.Guard, e.Place = l.sys.Now, l.guards.Number(guard), l.sys.Place(guard)
	return e
}

func (l *EventLog) flush() {
	for _, listener := range l.listeners {
		for _, e := range l.pending {
			(*listener)(e)
		}
	}
	l.pending = l.pending[:0]
}
