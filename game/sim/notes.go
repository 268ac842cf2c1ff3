package sim

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/game/sim/actor"
	"tiptoe/sense"
)

// Event is what a note is about.
type Event string

// The events.
const (
	WakeEvent    Event = "wake"
	TaskEvent    Event = "task"
	PerceptEvent Event = "percept"
)

// Note is one thing that happened to a guard. Traces and the overlay are made of notes.
type Note struct {
	Tick  fact.Tick
	Guard int
	Place geom.Vec
	Event Event
	// Kind is a wake's reason, "start" or a task's outcome, or what became of a percept.
	Kind string
	// Name is the fact, task or node that woke the tree, the task, or the sense.
	Name string
	// Subject is what a percept is of.
	Subject string
	// Reason, Cause and Wasted are those of a wake.
	Reason tree.Reason
	Cause  tree.Cause
	Wasted bool
}

type notebook struct {
	listeners []*func(Note)
	pending   []Note
	// departed remembers the roles of things removed since the last percepts were noted.
	departed map[fact.ID]actor.Role
}

// Listen has a function called with every note, until stop is. It must not change the match.
func (m *Match) Listen(listener func(Note)) (stop func()) {
	n := &m.notebook
	n.listeners = append(n.listeners, &listener)
	return func() {
		n.listeners = slices.DeleteFunc(n.listeners, func(other *func(Note)) bool { return other == &listener })
	}
}

// Hush keeps notes from the present listeners until resume is called.
func (m *Match) Hush() (resume func()) {
	n := &m.notebook
	hushed := n.listeners
	n.listeners = nil
	return func() { n.listeners = append(hushed, n.listeners...) }
}

func (m *Match) watchTrees() {
	n := &m.notebook
	n.departed = map[fact.ID]actor.Role{}
	m.Facts.OnRemove(func(id fact.ID) { n.departed[id] = m.Roles.Peek(id) })
	m.Trees.OnTask(func(e tree.TaskEvent) {
		m.deeds.Int(int(m.Now), m.guards.Number(e.Agent)<<2|int(e.Outcome))
		m.deeds.Text(e.Name)
		if len(n.listeners) == 0 {
			return
		}
		kind := "start"
		if !e.Started {
			kind = e.Outcome.String()
		}
		n.pending = append(n.pending, m.note(e.Agent, Note{Event: TaskEvent, Kind: kind, Name: e.Name}))
	})
	m.Trees.OnWake(func(w tree.Wake) {
		if len(n.listeners) == 0 {
			return
		}
		note := m.note(w.Agent, Note{Event: WakeEvent, Kind: w.Reason.String(), Name: w.Name, Reason: w.Reason, Cause: w.Cause, Wasted: w.Wasted})
		// A wake is known only after its pass, but reads better before the tasks that it led to.
		at := len(n.pending)
		for at > 0 && n.pending[at-1].Guard == note.Guard && n.pending[at-1].Event == TaskEvent {
			at--
		}
		n.pending = slices.Insert(n.pending, at, note)
	})
}

func (m *Match) note(guard fact.ID, n Note) Note {
	n.Tick, n.Guard, n.Place = m.Now, m.guards.Number(guard), m.Place(guard)
	return n
}

func (m *Match) notePercepts() {
	n := &m.notebook
	defer clear(n.departed)
	if len(n.listeners) == 0 {
		return
	}
	for _, e := range m.Senses.Events() {
		if e.Kind > sense.Forgotten || !m.Facts.Alive(e.Agent) {
			continue
		}
		role, present := m.Roles.Value(e.Thing)
		if !present {
			role = n.departed[e.Thing]
		}
		n.pending = append(n.pending, m.note(e.Agent, Note{Event: PerceptEvent, Kind: e.Kind.String(), Name: e.Sense.Name(), Subject: role.String()}))
	}
}

func (m *Match) flushNotes() {
	n := &m.notebook
	for _, listener := range n.listeners {
		for _, note := range n.pending {
			(*listener)(note)
		}
	}
	n.pending = n.pending[:0]
}
