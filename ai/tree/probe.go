package tree

import "tiptoe/ai/fact"

// Probe asks a decorator from outside any tree, as a test does. It watches
// nothing and wakes nobody. The decorator has no branch, so a [Cooldown] is always open.
type Probe struct {
	pass      pass
	condition *condition
}

// NewProbe returns a probe for the agents of a scheduler.
func NewProbe(s *Scheduler, d Decorator) (*Probe, error) {
	b := builder{tree: &Tree{}}
	c, err := b.condition(d)
	if err != nil {
		return nil, err
	}
	p := pass{scheduler: s, watcher: new(fact.Watcher), probing: true}
	p.base = b.tree.persistent
	p.words.Grow(int(p.base))
	return &Probe{p, c}, nil
}

// Holds reports whether the decorator is open for an agent now. It is false for one that is gone.
func (probe *Probe) Holds(agent fact.ID) bool {
	p := &probe.pass
	p.agent, p.now = agent, p.scheduler.Now()
	return p.scheduler.facts.Alive(agent) && p.evaluate(probe.condition)
}
