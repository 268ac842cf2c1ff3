// Package graph is a tree file's outline joined to what one agent's tree is doing. It lays
// that out in frames, one for each subtree, and says why a branch is not running. It draws nothing.
package graph

import (
	"regexp"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
)

// Graph is one loaded tree.
type Graph struct {
	Root *Node
	// Nodes come parent first.
	Nodes    []*Node
	Activity tree.Activity
	// owners holds the node that each of the activity's nodes was written in.
	owners []*Node
}

// Node is a node as its file writes it.
type Node struct {
	*treefile.Outline
	Above *Node
	Below []*Node
	// Key names a node that folds, in a way that outlasts most edits: by the subtrees and labels that lead to it.
	Key string
	// Warnings are those about its lines.
	Warnings []treefile.Warning
	State
}

// State is what a node is doing.
type State struct {
	Running, Holding, Barred bool
	// Runs counts its starts, and Wakes the passes that it or its condition caused.
	Runs, Wakes    int
	Started, Ended fact.Tick
	Outcome        tree.Outcome
	// Check is its own condition, and gate any that must hold for it to run, which may be its subtree's.
	Check, gate *tree.Check
	// OnTask says that the tree waits for its task, and Until, unless it is 0, for its deadline.
	OnTask bool
	Until  fact.Tick
	// loop is the condition of its "while".
	loop *tree.Check

	traced bool
}

// New returns the graph of a tree, with nothing running.
func New(loaded treefile.Loaded, warnings []treefile.Warning) *Graph {
	g := &Graph{}
	g.Root = g.add(loaded.Outline(), nil, warnings)
	g.Root.name("", map[string]bool{})
	return g
}

func (g *Graph) add(o *treefile.Outline, above *Node, warnings []treefile.Warning) *Node {
	n := &Node{Outline: o, Above: above}
	var others []treefile.Warning // A warning goes to the outermost node on its line.
	for _, w := range warnings {
		if w.File == o.File && slices.Contains(o.Lines, w.Line) {
			n.Warnings = append(n.Warnings, w)
		} else {
			others = append(others, w)
		}
	}
	g.Nodes = append(g.Nodes, n)
	for _, child := range o.Children {
		n.Below = append(n.Below, g.add(child, n, others))
	}
	return n
}

// name gives keys to a node and those below. Namesakes in one frame are told apart by their order.
func (n *Node) name(prefix string, taken map[string]bool) {
	if n.Folds() {
		for prefix += "/" + n.Name(); taken[prefix]; {
			prefix += "'"
		}
		n.Key, taken[prefix] = prefix, true
	}
	for _, child := range n.Below {
		child.name(prefix, taken)
	}
}

// At follows a path from the root, child by child, as far as it leads.
func (g *Graph) At(path []int) *Node {
	n := g.Root
	for _, child := range path {
		if child >= len(n.Below) {
			break
		}
		n = n.Below[child]
	}
	return n
}

// Update takes over what an agent's tree is doing.
func (g *Graph) Update(a tree.Activity) {
	for _, n := range g.Nodes {
		n.State = State{}
	}
	g.Activity, g.owners = a, g.owners[:0]
	for i, row := range a.Nodes {
		var owner *Node
		if row.Parent >= 0 {
			owner = g.owners[row.Parent]
		}
		of, guarded := a.Of[i], owner
		for _, origin := range of.Origins {
			if next := g.untraced(owner, origin); next != nil {
				owner = next
				owner.State = State{
					Running: row.Running, Holding: row.Holding, Barred: row.Barred, gate: of.Check, traced: true,
					Runs: of.Runs, Started: of.Started, Ended: of.Ended, Outcome: of.Outcome,
				}
				if owner.IsBranch() && of.Check != nil {
					owner.Check, guarded = of.Check, owner
				}
			}
		}
		if g.owners = append(g.owners, owner); owner != nil {
			owner.take(of)
		}
		if guarded != nil && of.Check != nil {
			if guarded.Wakes += of.Check.Wakes; guarded.Check != of.Check {
				guarded.loop = of.Check
			}
		}
	}
}

// untraced returns the first node directly under one, or else the root, that has an origin and no state yet.
func (g *Graph) untraced(above *Node, origin *tree.Origin) *Node {
	candidates := g.Nodes[:1]
	if above != nil {
		candidates = above.Below
	}
	for _, n := range candidates {
		if n.Origin == origin && !n.traced {
			return n
		}
	}
	return nil
}

// take adds what one of the nodes that it was built into waits for.
func (n *Node) take(of tree.NodeActivity) {
	n.Wakes, n.OnTask = n.Wakes+of.Wakes, n.OnTask || of.OnTask
	if of.Until != 0 && (n.Until == 0 || of.Until < n.Until) {
		n.Until = of.Until
	}
}

// FileName returns a file's name without its folder, whichever system wrote the path.
func FileName(path string) string { return path[strings.LastIndexAny(path, `/\`)+1:] }

// Mentions reports whether a name is a word of the node's own text, or that of the subtree that it is in.
func (n *Node) Mentions(name string) bool {
	texts := []string{n.In.Name, n.Call}
	for _, m := range n.Modifiers {
		texts = append(texts, m.Text)
	}
	return slices.Contains(nonWord.Split(strings.ToLower(strings.Join(texts, " ")), -1), name)
}

var nonWord = regexp.MustCompile(`\W+`)

// IsBranch reports whether the node has a condition of its own.
func (n *Node) IsBranch() bool { return n.Modifier("when") != "" || n.Modifier("retry") != "" }

// Name is what the node does: its label, its call, or its composite.
func (n *Node) Name() string {
	for _, name := range []string{n.Modifier("label"), n.Call, n.Composite} {
		if name != "" {
			return name
		}
	}
	if n.Modifier("state") != "" {
		return "state"
	}
	return "check"
}

// Note lists what neither its name nor its condition says: "select, timeout 3s".
func (n *Node) Note() string {
	var notes []string
	if n.Modifier("label") != "" && n.Call+n.Composite != "" {
		notes = append(notes, n.Call+n.Composite)
	}
	for _, m := range n.Modifiers {
		if m.Key != "when" && m.Key != "label" {
			notes = append(notes, m.Key+" "+m.Text)
		}
	}
	return strings.Join(notes, ", ")
}

// Folds reports whether the node's children go in frames of their own: it calls a subtree, or has a label.
func (n *Node) Folds() bool {
	return len(n.Below) > 0 && (n.Composite == "" || n.Modifier("label") != "")
}

// IsUnder reports whether the node is another, or somewhere below it. The receiver may be nil.
func (n *Node) IsUnder(other *Node) bool { return n != nil && (n == other || n.Above.IsUnder(other)) }

// Sleep says how a node would wake its tree.
type Sleep struct {
	Reason tree.Reason
	Waits  bool
}

// ConditionSleep says whether the tree waits on the node's condition. Of several reasons it gives the costliest.
func (n *Node) ConditionSleep() Sleep { return sleepOf(n.Check) }

// BodySleep says whether the tree waits on the node's task, its deadline or its "while".
func (n *Node) BodySleep() Sleep {
	loop := sleepOf(n.loop)
	switch {
	case loop.Waits && loop.Reason == tree.ReasonPoll:
		return loop
	case n.OnTask:
		return Sleep{tree.ReasonTask, true}
	case n.Until != 0:
		return Sleep{tree.ReasonTimer, true}
	}
	return loop
}

func sleepOf(c *tree.Check) (s Sleep) {
	switch {
	case c == nil || !c.Watched:
		return s
	case c.Polled:
		return Sleep{tree.ReasonPoll, true}
	case c.Until != 0:
		return Sleep{tree.ReasonTimer, true}
	case len(c.Reads) > 0:
		return Sleep{tree.ReasonFact, true}
	}
	for i := range c.Operands {
		if part := sleepOf(&c.Operands[i]); part.Waits && part.Reason >= s.Reason {
			s = part
		}
	}
	return s
}
