package sim

import (
	"tiptoe/ai/digest"
	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/sim/core"
)

// Event is one thing that happened to a guard, whose number is its Agent. Traces and the overlay are made of events.
type Event = event.Event

// EventType is what an event is about.
type EventType = event.Type

// TreeError is the first error that some word of the trees gave, and how many it has given.
type TreeError = event.TreeError

// The types of event.
const (
	WakeEvent    = event.Wake
	TaskEvent    = event.Task
	PerceptEvent = event.Percept
	ActEvent     = event.Act
	SubtreeEvent = event.Subtree
	ErrorEvent   = event.Error
)

// watchGuards has events go by the guards' numbers and the things' roles. It returns a running hash of every task's start and end.
func (m *Match) watchGuards() *digest.Digest {
	sys, guards, taskHash := m.Systems, m.Guards.Roster, new(digest.Digest)
	sys.Agents, sys.Subject = guards, func(thing fact.ID) string { return sys.Roles.Peek(thing).String() }
	core.Keep(sys, taskHash)
	sys.Trees.OnTask(func(e tree.TaskEvent) {
		taskHash.Int(int(sys.Now), guards.Number(e.Agent)<<2|int(e.Outcome))
		taskHash.Text(e.Name)
	})
	return taskHash
}
