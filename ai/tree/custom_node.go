package tree

import "fmt"

// NodeSpec defines a node. Only Name and Step are required.
type NodeSpec struct {
	Name string
	// Words is how many words of state a run has, for [Context.Load] and
	// [Context.Store]. They start as zero.
	Words int
	// Start and End are called once each for every run. Children that still run
	// are cancelled before End.
	Start func(Context)
	End   func(Context, Outcome)
	// Step is called on every pass that reaches the node, whatever caused the
	// pass. If nothing that it waits on has happened, it must change nothing.
	Step func(Context) Status
	// Listed says which children traces show; nil shows all. It affects nothing else.
	Listed func(child int) bool
}

// The flags in a custom node's first word.
const (
	customStarted = 1 << iota
	customHolds
	customInterrupted // a child was cut short in this step
)

// CustomNode makes a node of your own. It may run its children in any order,
// several at once. See [Context] for how it sleeps.
func CustomNode(spec NodeSpec, children ...Node) Node {
	n := composite(spec.Name, spec.step, children)
	n.layout, n.words, n.listed = sideBySide, 1+spec.Words, spec.Listed
	n.start = func(p *pass, n *node) {
		*p.word(n, 0) = customStarted
		if spec.Start != nil {
			spec.Start(p.context(n))
		}
	}
	n.end = func(p *pass, n *node, outcome Outcome) {
		if p.read(n, 0)&customStarted != 0 && spec.End != nil {
			spec.End(p.context(n), outcome)
		}
	}
	n.holds = func(p *pass, n *node) bool { return p.read(n, 0)&customHolds != 0 }
	if spec.Step == nil || spec.Words < 0 {
		n.err = fmt.Errorf("the custom node %q needs a Step function and 0 or more Words", spec.Name)
	}
	return n
}

func (p *pass) context(n *node) Context {
	return Context{pass: p, node: n, agent: p.agent, name: n.name, first: p.base + n.slot + 2, count: int32(n.words - 1)}
}

func (spec *NodeSpec) step(p *pass, n *node) Status {
	*p.word(n, 0) = customStarted
	outer := p.beginCustom()
	status := spec.Step(p.context(n))
	declared := p.endCustom(outer)
	switch {
	case status == Running && !declared:
		p.wakeNext(ReasonPoll, n.name)
	case status != Running && p.read(n, 0)&customInterrupted != 0:
		return interrupted
	}
	return status
}

// Children is how many children a custom node has.
func (c Context) Children() int { return len(c.mustBeNode().children) }

// Step steps a child, starting it if it is idle; call it only from a node's Step.
// Under a request to stop, a child that is idle or does not hold gives Failure
// at once, and if the node then finishes it counts as cancelled.
func (c Context) Step(child int) Status {
	p := c.pass
	outer := p.beginCustom()
	status := p.step(c.mustBeNode().children[child])
	p.endCustom(outer || status == Running)
	if status == interrupted {
		*p.word(c.node, 0) |= customInterrupted
		return Failure
	}
	return status
}

// Cancel cancels a child, holds or not, if it is running.
func (c Context) Cancel(child int) {
	outer := c.pass.beginCustom()
	c.pass.cancel(c.mustBeNode().children[child])
	c.pass.endCustom(outer)
}

// Hold resists soft stops until the node's next step. A running child's hold is
// the node's too, whether or not the child was stepped.
func (c Context) Hold() { *c.pass.word(c.mustBeNode(), 0) |= customHolds }

// Stopping reports whether this step comes with a request to stop. Only a node
// that holds ever sees one.
func (c Context) Stopping() bool { return c.pass.stopping }

func (c Context) mustBeNode() *node {
	if c.node == nil {
		panic("tree: a decorator has no children and cannot hold; write a CustomNode")
	}
	return c.node
}
