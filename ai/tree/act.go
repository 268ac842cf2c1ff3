package tree

import (
	"fmt"

	"tiptoe/ai/fact"
)

// Act calls a function once and is done: true succeeds, and false or an error
// fails. The error goes to [Scheduler.OnError]. The function may change anything.
func Act(name string, do func(fact.ID) (bool, error)) Node {
	n := composite(name, func(p *pass, _ *node) Status {
		if ok, err := do(p.agent); p.reportError(name, err) || !ok {
			return Failure
		}
		return Success
	}, nil)
	n.act = true
	if do == nil {
		n.err = fmt.Errorf("the act %q lacks its function", name)
	}
	return n
}

// IsAct reports whether the node is an [Act], and so ends in the pass that starts it.
func (n Node) IsAct() bool { return n.act }
