package tree

import "tiptoe/ai/fact"

// Node describes a behaviour. It is an immutable value that may be used in many
// places and many trees; each use acts as if written out there. Wherever a node
// that wraps one child is given several, they form a [Sequence]. Mistakes in a
// description are reported by [Build].
type Node struct {
	behaviour
	children []Node
	guard    *Decorator // of its only child
	branch   bool       // it is a When, whose decorator its parent may take over
	isAct    bool
	score    scoreFunc // set by Score
	err      error
}

// behaviour is what a kind of node does. Only step is required.
type behaviour struct {
	step  func(*pass, *node) Status
	start func(*pass, *node)
	end   func(*pass, *node, Outcome)
	holds func(*pass, *node) bool
	note  func(*pass, *node) string // for the trace of a running node
	// reportedAt is when a running task reported, or Never.
	reportedAt func(*pass, *node) fact.Tick

	act, task string   // the name of the act, or of the kind of task
	subtrees  []string // the names given by Subtree, outermost first
	label     string
	words     int // of state, zero at the start of each run
	layout    layout
	forever   bool       // it is a Forever
	timed     bool       // its first word is a deadline
	owner     *Scheduler // the only one that can run it, if it matters
	socket    *SocketKey
	listed    func(child int) bool // in traces; nil for all
	origins   []*Origin            // those given by From, outermost first
}

// layout is how a node relates to its children.
type layout uint8

const (
	exclusive layout = iota // so they share their words of state
	sideBySide
	reactive // one at a time, and their decorators are checked on every pass
	onArrival
	byScore
)

// node is a Node at one place in one tree.
type node struct {
	// id, at slot in the agent's state, marks the node as running. Its own words
	// follow, then those of its children.
	id, slot int32
	guard    *condition
	watch    func(fact.Reader) bool // the guard's, if it is a plain Watch
	children []*node
	behaviour
	name       int32 // the label's index in the tree
	persistent int32 // the offset of its words that outlive a run
	score      scoreFunc
}

// Named gives a node another label in traces and profiles. On a [When] or a
// [Score] it names the node inside.
func Named(name string, n Node) Node { return relabel(n, func(string) string { return name }) }

// Titled is [Named], but keeps the node's own label after the title: "fight: select".
func Titled(title string, n Node) Node {
	return relabel(n, func(label string) string { return title + ": " + label })
}

func relabel(n Node, change func(string) string) Node {
	return inside(n, func(n *Node) { n.label = change(n.label) })
}

// inside changes a node, or the one that it wraps if it is a When or a Score.
func inside(n Node, change func(*Node)) Node {
	if n.branch || n.score != nil {
		n.children = []Node{inside(n.children[0], change)}
	} else {
		change(&n)
	}
	return n
}

func composite(label string, step func(*pass, *node) Status, children []Node) Node {
	return Node{behaviour: behaviour{label: label, step: step}, children: append([]Node(nil), children...)}
}

// modifier is a composite with exactly one child.
func modifier(label string, step func(*pass, *node) Status, children []Node) Node {
	if len(children) != 1 {
		children = []Node{Sequence(children...)}
	}
	return composite(label, step, children)
}
