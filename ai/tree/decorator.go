package tree

import "tiptoe/ai/fact"

// Decorator says whether a branch is open. It is an immutable value; each use
// has its own state for each agent.
type Decorator struct {
	decoratorBehaviour
	operands []Decorator
}

// decoratorBehaviour is what a kind of decorator does. It has either watch or evaluate.
type decoratorBehaviour struct {
	watch    func(fact.Reader) bool
	evaluate func(*pass, *condition) bool
	start    func(*pass, *condition)
	end      func(*pass, *condition, Outcome)
	note     func(*pass, *condition) string // for the trace of its branch
	label    string
	polls    bool // it or an operand was made by Poll
	words    int  // of state, kept for as long as the agent has the tree
}

// condition is a Decorator at one place in one tree.
type condition struct {
	decoratorBehaviour
	operands         []*condition
	name, persistent int32
	starts, ends     bool // it or an operand has a start hook, or an end hook
}

// Watch is a condition on facts: the agent's, another's or shared ones. The tree
// sleeps until a fact that it read changes. It must change nothing, and depend on
// nothing else unless it calls [fact.Reader.Poll]. If it reads no fact, it is polled.
func Watch(name string, holds func(fact.Reader) bool) Decorator {
	return Decorator{decoratorBehaviour: decoratorBehaviour{label: name, watch: holds}}
}

// Poll is a condition that may read anything, but change nothing. Evaluating it
// costs a pass in the next tick, so one near the top of a tree prevents all
// sleep. An error goes to [Scheduler.OnError] and counts as false.
func Poll(name string, holds func(fact.ID) (bool, error)) Decorator {
	if holds == nil {
		return Decorator{}
	}
	return Decorator{decoratorBehaviour: decoratorBehaviour{label: name, polls: true, evaluate: func(p *pass, c *condition) bool {
		p.wakeNext(ReasonPoll, c.name)
		answer, err := holds(p.agent)
		return !p.reportError(name, err) && answer
	}}}
}

// Polls reports whether the decorator is or contains a [Poll].
func (d Decorator) Polls() bool { return d.polls }

// open evaluates a branch's decorator, if it has one.
func (p *pass) open(branch *node) bool { return branch.guard == nil || p.evaluate(branch.guard) }

func (p *pass) evaluate(c *condition) (answer bool) {
	record := p.inspection
	if record != nil {
		record.ask(p, c)
	}
	if c.watch != nil {
		p.watcher.TakeRead()
		answer = c.watch(p.watcher.Reader(p.agent))
		if !p.watcher.TakeRead() {
			p.wakeNext(ReasonPoll, c.name)
		}
	} else {
		answer = !p.aborted && c.evaluate(p, c)
	}
	if record != nil {
		record.answered(p, c, answer)
	}
	return answer
}

// hasGuardHooks reports whether a branch's own start or end can change its decorator's answer.
func (n *node) hasGuardHooks() bool { return n.guard != nil && (n.guard.starts || n.guard.ends) }

// recheck evaluates a decorator again after its own branch started or ended.
// That renews what it waits on, and asks for a pass next tick if the answer has
// changed, which is when a polled tree would notice.
func (p *pass) recheck(branch *node, expected bool) {
	if !p.aborted && p.evaluate(branch.guard) != expected {
		p.wakeNext(ReasonTimer, branch.guard.name)
	}
}

func (p *pass) branchStarted(c *condition) {
	if !c.starts || p.aborted {
		return
	}
	if c.start != nil {
		c.start(p, c)
	}
	for _, operand := range c.operands {
		p.branchStarted(operand)
	}
}

func (p *pass) branchEnded(c *condition, outcome Outcome) {
	if !c.ends {
		return
	}
	if c.end != nil {
		c.end(p, c, outcome)
	}
	for _, operand := range c.operands {
		p.branchEnded(operand, outcome)
	}
}
