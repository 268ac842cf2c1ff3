package tree

// DecoratorSpec defines a decorator. Only Name and Evaluate are required.
type DecoratorSpec struct {
	Name string
	// Words is how many words of state each agent has, for [Context.Load] and
	// [Context.Store]. They start as zero and last as long as the agent has the tree.
	Words int
	// Evaluate says whether the branch is open. It may be called any number of
	// times in a tick, so it must change nothing.
	Evaluate func(Context) bool
	// Start and End are called once each for every run of the branch, even if
	// Evaluate was skipped. They may change anything.
	Start func(Context)
	End   func(Context, Outcome)
}

// CustomDecorator makes a decorator of your own. See [Context] for how it sleeps.
func CustomDecorator(spec DecoratorSpec) Decorator {
	if spec.Evaluate == nil || spec.Words < 0 {
		return Decorator{}
	}
	// One extra word, before its own, records that Start was called, so that End is called only then.
	context := func(p *pass, c *condition) Context {
		return Context{pass: p, agent: p.agent, name: c.name, first: p.base + c.persistent + 1, count: int32(spec.Words)}
	}
	d := Decorator{decoratorBehaviour: decoratorBehaviour{label: spec.Name, words: 1 + spec.Words}}
	d.evaluate = func(p *pass, c *condition) bool {
		outer := p.beginCustom()
		answer := spec.Evaluate(context(p, c))
		if !p.endCustom(outer) {
			p.wakeNext(ReasonPoll, c.name)
		}
		return answer
	}
	if spec.Start == nil && spec.End == nil {
		return d
	}
	d.start = func(p *pass, c *condition) {
		p.store(p.base+c.persistent, 1)
		if spec.Start != nil {
			spec.Start(context(p, c))
		}
	}
	d.end = func(p *pass, c *condition, outcome Outcome) {
		started := p.load(p.base+c.persistent) != 0
		p.store(p.base+c.persistent, 0)
		if started && spec.End != nil {
			spec.End(context(p, c), outcome)
		}
	}
	return d
}
