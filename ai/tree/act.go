package tree

import (
	"fmt"

	"tiptoe/ai/fact"
)

// Act calls a function once and is done: true succeeds, and false or an error
// fails. The error goes to [Scheduler.OnError]. The function may change anything.
func Act(name string, do func(fact.ID) (bool, error)) Node {
	n := composite(name, func(p *pass, n *node) Status {
		status := Success
		if ok, err := do(p.agent); p.reportError(name, err) || !ok {
			status, p.failedAtOnce = Failure, otherWork
		}
		for _, hook := range p.scheduler.onAct {
			hook(ActEvent{p.agent, name, n.label, Outcome(status)})
		}
		return status
	}, nil)
	n.act, n.isAct = name, true
	if do == nil {
		n.err = fmt.Errorf("the act %q lacks its function", name)
	}
	return n
}

// IsAct reports whether the node is an [Act], and so ends in the pass that starts it.
func (n Node) IsAct() bool { return n.isAct }

// ActEvent is an act that has been done.
type ActEvent struct {
	Agent fact.ID
	// Name is the one given to [Act], and Label the node's, which [Named] may have changed.
	Name, Label string
	Outcome     Outcome
}

// OnAct adds a hook that hears of every act, just after it.
func (s *Scheduler) OnAct(hook func(ActEvent)) { s.onAct = append(s.onAct, hook) }
