package tree

import "tiptoe/ai/fact"

// Activity is a [Trace] with what [Scheduler.Inspect] has recorded of each node.
type Activity struct {
	Trace
	// Of has an entry for each of the trace's nodes.
	Of []NodeActivity
	// Passes counts the passes on record, of which the first was at the tick Since.
	Passes int
	Since  fact.Tick
}

// NodeActivity is what one node has done.
type NodeActivity struct {
	// Origins are those given by [From], outermost first.
	Origins []*Origin
	// Runs counts its starts, and Wakes the passes that its task or its deadline caused.
	Runs, Wakes int
	// Started is when its last run began. Outcome is that of the last to end, at Ended, and zero if none has.
	Started, Ended fact.Tick
	Outcome        Outcome
	// OnTask says that the tree waits for this node's task, and Until, unless it is 0, for its deadline.
	OnTask bool
	Until  fact.Tick
	// Check is the decorator on its branch, or nil.
	Check *Check
}

// Check is a decorator with its last answer and the grounds for it.
type Check struct {
	// Label is the whole expression. Operator is "and", "or" or "not" if there are operands.
	Label, Operator string
	Operands        []Check
	// Answer was last given at the tick Asked, and has been the same from Since on.
	// Changed says that another came before it.
	Answer       Answer
	Asked, Since fact.Tick
	Changed      bool
	// Now is what it would answer now, where that follows from facts alone.
	Now Answer
	// Watched says that the latest pass asked it, so that the tree waits on it.
	Watched bool
	// Wakes counts the passes that it caused. Those of an operand count for the whole.
	Wakes int
	// Reads are the facts that it read. Until, unless it is 0, is the deadline that it waits for, as a
	// cooldown does. All three are empty if there are operands.
	Reads  []fact.Read
	Until  fact.Tick
	Polled bool
}

// Activity describes an agent's tree in full. It asks watched conditions for [Check.Now], and changes nothing.
func (s *Scheduler) Activity(id fact.ID) Activity {
	t := tracer{wantsActivity: true}
	t.run(s, id)
	a := Activity{Trace: t.trace, Of: t.activity}
	if t.record != nil {
		a.Passes, a.Since = t.record.passes, t.record.since
	}
	return a
}

func (t *tracer) activityOf(p *pass, n *node, running bool) NodeActivity {
	a := NodeActivity{Origins: n.origins, OnTask: running && n.task != ""}
	if running && n.timed && p.deadline(n) != fact.Never {
		a.Until = p.deadline(n)
	}
	if t.record != nil {
		if r := t.record.nodes[place[node]{p.base, n}]; r != nil {
			a.Runs, a.Wakes, a.Started, a.Ended, a.Outcome = r.runs, r.wakes.count, r.started, r.ended, r.outcome
		}
	}
	if n.guard != nil {
		a.Check = new(t.check(p, n.guard))
	}
	return a
}

func (t *tracer) check(p *pass, c *condition) Check {
	r := t.record.condition(p.base, c)
	check := Check{
		Label: c.text(), Answer: r.answer, Asked: r.asked, Since: r.since, Changed: r.changed, Wakes: r.wakes.count,
		Watched: r.answer != Unasked && r.pass == t.record.passes,
		Reads:   append([]fact.Read(nil), r.reads...), Until: r.until, Polled: r.polled,
	}
	for _, operand := range c.operands {
		check.Operands = append(check.Operands, t.check(p, operand))
	}
	switch {
	case len(c.operands) > 0:
		check.Operator, check.Now = c.label, combined(c.label, check.Operands)
	case c.watch != nil:
		check.Now = answerOf(c.watch(fact.Peeking(p.agent)))
	}
	return check
}

// combined is what an operator makes of its operands' present answers, some of which may be unknown.
func combined(operator string, operands []Check) Answer {
	if operator == "not" {
		return [...]Answer{No: Yes, Yes: No}[operands[0].Now]
	}
	decider, otherwise := answerOf(operator == "or"), answerOf(operator != "or")
	for _, operand := range operands {
		switch operand.Now {
		case decider:
			return decider
		case Unasked:
			otherwise = Unasked
		}
	}
	return otherwise
}
