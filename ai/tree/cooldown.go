package tree

import "tiptoe/ai/fact"

// Cooldown closes its branch for a span after any ending, cancellation included.
// A negative span is 0.
func Cooldown(span fact.Tick) Decorator {
	span = max(span, 0)
	return Decorator{decoratorBehaviour: decoratorBehaviour{
		label: "cooldown " + spanText(span),
		words: 1,
		evaluate: func(p *pass, c *condition) bool {
			return p.cooledDown(fact.Tick(p.load(p.base+c.persistent)), c)
		},
		end: func(p *pass, c *condition, _ Outcome) { p.store(p.base+c.persistent, int32(p.now.Plus(span))) },
	}}
}

// KeyedCooldown is a [Cooldown] whose deadline is a fact, so that several
// branches can share it. An ending only ever moves the deadline later. Game code
// may set it to anything, which closes even a running branch.
func KeyedCooldown(deadline *fact.Key[fact.Tick], span fact.Tick) Decorator {
	return Decorator{decoratorBehaviour: decoratorBehaviour{
		label: "cooldown " + deadline.Name(),
		evaluate: func(p *pass, c *condition) bool {
			return p.cooledDown(deadline.Get(p.watcher.Reader(p.agent)), c)
		},
		end: func(p *pass, _ *condition, _ Outcome) {
			if until := p.now.Plus(span); until > max(p.now, deadline.Peek(p.agent)) {
				deadline.Set(p.agent, until)
			}
		},
	}}
}

func (p *pass) cooledDown(deadline fact.Tick, c *condition) bool {
	if p.now < deadline {
		p.wakeAt(deadline, c.name)
	}
	return p.now >= deadline
}
