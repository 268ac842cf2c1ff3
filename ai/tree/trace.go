package tree

import (
	"strings"

	"tiptoe/ai/fact"
)

// Trace is a picture of one agent's tree, asleep or not. It holds no clock, so
// two traces are equal unless the tree's state differs.
type Trace struct {
	// Tree is the tree's name. An agent with no tree has the zero Trace.
	Tree string
	// Nodes come parent first, with sockets expanded. A node's index is its id.
	Nodes []TraceNode
	// Waits is what would wake the tree, and Due what has woken it for its next pass.
	// A fact that has changed since the last pass is in both.
	Waits, Due []Source
	Paused     bool
	// Outcome is zero until the tree finishes.
	Outcome Outcome
}

// TraceNode is a node in a [Trace].
type TraceNode struct {
	Label string
	// Parent is an index into the trace's nodes, and -1 for the root.
	Parent, Depth            int
	Notes                    []string
	Running, Holding, Barred bool
	// Starts names the subtrees that begin at this node, and its task or act.
	Starts []string
	// Decorator is the one on this node's branch, or nil.
	Decorator *TraceDecorator
}

// TraceDecorator is a decorator with its last answer.
type TraceDecorator struct {
	// Label is the whole expression: "armed and not hurt".
	Label    string
	Answer   Answer
	Operands []TraceDecorator
}

// Answer is what a decorator last said. Without [Scheduler.Inspect] it is known
// only where it follows from the running path.
type Answer uint8

// The answers.
const (
	Unasked Answer = iota
	No
	Yes
)

// String is "?", "no" or "yes".
func (a Answer) String() string { return [...]string{"?", "no", "yes"}[a] }

func answerOf(open bool) Answer {
	if open {
		return Yes
	}
	return No
}

// Source is something that wakes a tree.
type Source struct {
	Reason Reason
	Name   string
	// On is the other thing whose fact is watched, if any.
	On fact.ID
	// Deadline is a waiting timer's tick.
	Deadline fact.Tick
}

// String is an indented outline with ">" on running nodes and each decorator
// above its branch.
func (t Trace) String() string {
	var text strings.Builder
	for _, n := range t.Nodes {
		indent := strings.Repeat("  ", n.Depth)
		if d := n.Decorator; d != nil {
			text.WriteString(indent + "  if " + d.Label)
			if d.Answer != Unasked {
				text.WriteString(": " + d.Answer.String())
			}
			text.WriteString("\n")
		}
		mark, notes := "  ", n.Notes[:len(n.Notes):len(n.Notes)]
		if n.Running {
			mark = "> "
		}
		if n.Holding {
			notes = append(notes, "holding")
		}
		if n.Barred {
			notes = append(notes, "barred")
		}
		text.WriteString(indent + mark + n.Label)
		if len(notes) > 0 {
			text.WriteString(" (" + strings.Join(notes, ", ") + ")")
		}
		text.WriteString("\n")
	}
	return text.String()
}
