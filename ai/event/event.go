// Package event tells what happens to agents as plain data: wakes, tasks, acts,
// subtrees, percepts, messages and errors. Traces and debuggers are made of it.
package event

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
)

// Type is what an event is about.
type Type string

// The types of event.
const (
	Wake    Type = "wake"
	Task    Type = "task"
	Percept Type = "percept"
	Act     Type = "act"
	Subtree Type = "subtree"
	Message Type = "message"
	Error   Type = "error"
)

// Start is the kind of an event that says that a task or a subtree has started.
const Start = "start"

// Event is one thing that happened to an agent.
type Event struct {
	Tick fact.Tick
	// Agent is its number.
	Agent int
	Place geom.Vec
	Type  Type
	// Kind is a wake's reason, [Start] or the outcome of a task, an act or a subtree, or what became of a percept or a message.
	Kind string
	// Name is the fact, task or node that woke the tree, the task, act, subtree or message, what failed, or the sense.
	Name string
	// Subject is what a percept is of, or an error's message.
	Subject string
	// Reason, Cause and Wasted are those of a wake.
	Reason tree.Reason
	Cause  tree.Cause
	Wasted bool
}

// Begins reports whether a task or a subtree has started, an act was done or a message was heard.
func (e *Event) Begins() bool {
	return e.Type == Act || e.Type == Message || e.Kind == Start && (e.Type == Task || e.Type == Subtree)
}
