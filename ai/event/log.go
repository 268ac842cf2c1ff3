package event

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/sense"
)

// Game is what a [Log] asks of the game.
type Game interface {
	// Locate returns an event with only its tick, its agent's number and its place.
	Locate(agent fact.ID) Event
	// Subject says what a thing is, for a percept of it.
	Subject(thing fact.ID) string
}

// Log gathers events and passes them to its listeners. While it has none, it keeps only errors.
type Log struct {
	facts     *fact.Store
	game      Game
	listeners []*func(Event)
	pending   []Event
	errors    []TreeError
	// removed holds the subjects of the things removed since percepts were last added.
	removed map[fact.ID]string
}

// NewLog returns a log of what a scheduler's trees do.
func NewLog(facts *fact.Store, trees *tree.Scheduler, game Game) *Log {
	l := &Log{facts: facts, game: game, removed: map[fact.ID]string{}}
	facts.OnRemove(func(id fact.ID) { l.removed[id] = game.Subject(id) })
	trees.OnWake(l.addWake)
	trees.OnTask(func(e tree.TaskEvent) { l.addWork(e.Agent, Task, e.Name, e.Outcome) })
	trees.OnAct(func(e tree.ActEvent) { l.addWork(e.Agent, Act, e.Name, e.Outcome) })
	trees.OnSubtree(func(e tree.SubtreeEvent) { l.addWork(e.Agent, Subtree, e.Name, e.Outcome) })
	trees.OnError(l.addError)
	return l
}

// TreeError is the first error that some word of the trees gave, and how many it has given.
type TreeError struct {
	First Event
	Count int
}

// Errors lists the words that have given errors, in the order that they first did. Going back in time takes none off.
func (l *Log) Errors() []TreeError { return l.errors }

// Listen has a function called with every event, until stop is. It must not change the game.
func (l *Log) Listen(listener func(Event)) (stop func()) {
	l.listeners = append(l.listeners, &listener)
	return func() {
		l.listeners = slices.DeleteFunc(l.listeners, func(other *func(Event)) bool { return other == &listener })
	}
}

// MuteListeners keeps events from the present listeners until resume is called.
func (l *Log) MuteListeners() (resume func()) {
	muted := l.listeners
	l.listeners = nil
	return func() { l.listeners = append(muted, l.listeners...) }
}

// Capture returns one agent's events while run runs. The listeners hear nothing meanwhile.
func (l *Log) Capture(agent int, run func()) (events []Event) {
	defer l.MuteListeners()()
	defer l.Listen(func(e Event) {
		if e.Agent == agent {
			events = append(events, e)
		}
	})()
	run()
	return events
}

// AddMessage says that an agent was given a message.
func (l *Log) AddMessage(listener fact.ID, name string) {
	if len(l.listeners) > 0 {
		l.pending = append(l.pending, l.about(listener, Message, "heard", name))
	}
}

// AddPercepts adds what was noticed, lost and forgotten. Call it after each update of the senses.
func (l *Log) AddPercepts(senses *sense.System) {
	defer clear(l.removed)
	if len(l.listeners) == 0 {
		return
	}
	for _, change := range senses.Events() {
		if change.Kind > sense.Forgotten || !l.facts.Alive(change.Agent) {
			continue
		}
		e := l.about(change.Agent, Percept, change.Kind.String(), change.Sense.Name())
		if e.Subject = l.removed[change.Thing]; e.Subject == "" {
			e.Subject = l.game.Subject(change.Thing)
		}
		l.pending = append(l.pending, e)
	}
}

// Flush passes on the events so far.
func (l *Log) Flush() {
	for _, listener := range l.listeners {
		for _, e := range l.pending {
			(*listener)(e)
		}
	}
	l.pending = l.pending[:0]
}

func (l *Log) addError(agent fact.ID, label string, err error) {
	e := l.about(agent, Error, tree.Failed.String(), label)
	e.Subject = err.Error()
	l.pending = append(l.pending, e)
	if i := slices.IndexFunc(l.errors, func(known TreeError) bool { return known.First.Name == label }); i >= 0 {
		l.errors[i].Count++
	} else {
		l.errors = append(l.errors, TreeError{e, 1})
	}
}

// addWork adds the end of a task, an act or a subtree or, with no outcome, its start.
func (l *Log) addWork(agent fact.ID, what Type, name string, outcome tree.Outcome) {
	if len(l.listeners) == 0 {
		return
	}
	kind := Start
	if outcome != 0 {
		kind = outcome.String()
	}
	l.pending = append(l.pending, l.about(agent, what, kind, name))
}

func (l *Log) addWake(w tree.Wake) {
	if len(l.listeners) == 0 {
		return
	}
	e := l.about(w.Agent, Wake, w.Reason.String(), w.Name)
	e.Reason, e.Cause, e.Wasted = w.Reason, w.Cause, w.Wasted
	// A wake is known only after its pass, but reads better before the work that it led to, messages to others included.
	at := len(l.pending)
	for i, earlier := range slices.Backward(l.pending) {
		if earlier.Type == Message && earlier.Agent != e.Agent {
			continue
		}
		if earlier.Agent != e.Agent || earlier.Type == Wake || earlier.Type == Percept || earlier.Type == Message {
			break
		}
		at = i
	}
	l.pending = slices.Insert(l.pending, at, e)
}

func (l *Log) about(agent fact.ID, what Type, kind, name string) Event {
	e := l.game.Locate(agent)
	e.Type, e.Kind, e.Name = what, kind, name
	return e
}
