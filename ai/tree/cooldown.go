package tree

import (
	"fmt"

	"tiptoe/ai/fact"
)

// Cooldown closes its branch for a span after any ending, cancellation included.
// A negative span is 0.
func Cooldown(span fact.Tick) Decorator { return CooldownFrom(SpanText(max(span, 0)), fixedSpan(span)) }

// CooldownFrom is a [Cooldown] that asks for its span at each ending. None is 0.
// name says where the span comes from.
func CooldownFrom(name string, span Span) Decorator {
	return Decorator{decoratorBehaviour: decoratorBehaviour{
		label: "cooldown " + name,
		words: 1,
		evaluate: func(p *pass, c *condition) bool {
			return p.cooledDown(fact.Tick(p.load(p.base+c.persistent)), c)
		},
		end: func(p *pass, c *condition, _ Outcome) { p.store(p.base+c.persistent, int32(p.after(span, 0))) },
	}}
}

// Retry closes its branch for a span, of a tick at least, after a failure. So a
// [Select] does not bar the branch, and tries it again when the span is over.
// name says where the span comes from.
func Retry(name string, span Span) Decorator {
	d := CooldownFrom(name, span)
	d.label = "retry " + name
	d.end = func(p *pass, c *condition, outcome Outcome) {
		if outcome == Failed {
			p.store(p.base+c.persistent, int32(p.after(span, 1)))
		}
	}
	d.note = func(p *pass, c *condition) string {
		if deadline := fact.Tick(p.load(p.base + c.persistent)); p.now < deadline && deadline != fact.Never {
			return fmt.Sprintf("failed, and tried again from tick %d", deadline)
		}
		return ""
	}
	return d
}

// KeyedCooldown is a [Cooldown] whose deadline is a fact, so that several
// branches can share it. An ending only ever moves the deadline later. Game code
// may set it to anything, which closes even a running branch.
func KeyedCooldown(deadline *fact.Key[fact.Tick], span fact.Tick) Decorator {
	return KeyedCooldownFrom(deadline.Name(), deadline.Lookup, deadline.Set, fixedSpan(span))
}

// KeyedCooldownFrom is a [KeyedCooldown] that asks for its span at each ending.
// It reads its deadline with get and writes it with set, so agents can share one.
func KeyedCooldownFrom(name string, get func(fact.Reader) (fact.Tick, bool), set func(fact.ID, fact.Tick), span Span) Decorator {
	return Decorator{decoratorBehaviour: decoratorBehaviour{
		label: "cooldown " + name,
		evaluate: func(p *pass, c *condition) bool {
			deadline, _ := get(p.watcher.Reader(p.agent))
			return p.cooledDown(deadline, c)
		},
		end: func(p *pass, _ *condition, _ Outcome) {
			deadline, _ := get(fact.Peeking(p.agent))
			if until := p.after(span, 0); until > max(p.now, deadline) {
				set(p.agent, until)
			}
		},
	}}
}

func fixedSpan(span fact.Tick) Span { return func(fact.ID) (fact.Tick, bool) { return span, true } }

// after is the tick at which a span ends that begins now.
func (p *pass) after(span Span, least fact.Tick) fact.Tick {
	ticks, ok := span(p.agent)
	if !ok {
		ticks = 0
	}
	return p.now.Plus(max(ticks, least))
}

func (p *pass) cooledDown(deadline fact.Tick, c *condition) bool {
	if p.now < deadline {
		p.wakeAt(deadline, c.name)
	}
	return p.now >= deadline
}
