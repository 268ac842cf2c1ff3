package inspect

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/tree"
)

// Line is a node of a tree as an outline shows it.
type Line struct {
	tree.TraceNode
	// Node is its index in the trace.
	Node int
	// Parent is set for a node with children, and Folded if they are hidden.
	Parent, Folded bool
}

// Text is the node's label and notes. A folded subtree goes by its name alone.
func (l Line) Text() string {
	if l.Folded {
		l.Label, _, _ = strings.Cut(l.Label, ": ")
	}
	notes := slices.Clone(l.Notes)
	if l.Holding {
		notes = append(notes, "holding")
	}
	if l.Barred {
		notes = []string{"barred"} // Its notes are for NextTry.
	}
	if len(notes) == 0 {
		return l.Label
	}
	return fmt.Sprintf("%s (%s)", l.Label, strings.Join(notes, ", "))
}

// NextTry says when a barred branch will be tried again, and is empty for any other.
func (l Line) NextTry() string {
	if !l.Barred {
		return ""
	}
	return "It failed, and is " + strings.Join(l.Notes, ", ") + "."
}

// Outline shows a tree with all but its running path folded, except where the reader chose otherwise.
// The zero value is ready.
type Outline struct {
	tree string
	// chosen holds the reader's choices, true for unfolded, by the node's path, which outlasts a change of socket.
	chosen map[string]bool
	lines  []Line
	paths  []string
	// All unfolds what the reader has not folded.
	All bool
}

// Lines returns the nodes that are not hidden, parent first. They stand until the next call.
func (o *Outline) Lines(trace tree.Trace) []Line {
	if trace.Tree != o.tree {
		o.tree, o.chosen = trace.Tree, nil
	}
	o.lines, o.paths = o.lines[:0], make([]string, len(trace.Nodes))
	open, children := make([]bool, len(trace.Nodes)), make([]int, len(trace.Nodes))
	for i, node := range trace.Nodes {
		if node.Parent >= 0 {
			if !open[node.Parent] {
				continue
			}
			o.paths[i] = fmt.Sprintf("%s/%d", o.paths[node.Parent], children[node.Parent])
			children[node.Parent]++
		}
		unfolded, chosen := o.chosen[o.paths[i]]
		open[i] = unfolded || !chosen && (o.All || node.Running || node.Parent < 0)
		parent := i+1 < len(trace.Nodes) && trace.Nodes[i+1].Parent == i
		o.lines = append(o.lines, Line{TraceNode: node, Node: i, Parent: parent, Folded: parent && !open[i]})
	}
	return o.lines
}

// Toggle folds or unfolds a node of the latest [Outline.Lines].
func (o *Outline) Toggle(node int) {
	at := slices.IndexFunc(o.lines, func(l Line) bool { return l.Node == node })
	if at < 0 {
		return
	}
	if o.chosen == nil {
		o.chosen = map[string]bool{}
	}
	o.chosen[o.paths[node]] = o.lines[at].Folded
}

// Reset forgets the reader's choices, and unfolds all nodes or only the running path.
func (o *Outline) Reset(all bool) { o.All, o.chosen = all, nil }

// Answers describes a condition and each of its parts with their last answers, a line each.
func Answers(d tree.TraceDecorator) string {
	return strings.Join(appendAnswers(nil, d, ""), "\n")
}

func appendAnswers(lines []string, d tree.TraceDecorator, lead string) []string {
	answer := d.Answer.String()
	if d.Answer == tree.Unasked {
		answer = "not asked"
	}
	lines = append(lines, fmt.Sprintf("%s%s: %s", lead, d.Label, answer))
	for _, operand := range d.Operands {
		lines = appendAnswers(lines, operand, lead+"· ")
	}
	return lines
}
