package tree

import (
	"slices"
	"strings"
)

// Not is open while d is closed.
func Not(d Decorator) Decorator {
	return logic("not", []Decorator{d}, func(p *pass, c *condition) bool { return !p.evaluate(c.operands[0]) })
}

// And is open while all its operands are. It stops at the first closed one: the
// rest wake nothing, but still hear of the branch's start and end.
func And(operands ...Decorator) Decorator { return logic("and", operands, shortCircuit(false)) }

// Or is open while any of its operands is. It stops at the first open one.
func Or(operands ...Decorator) Decorator { return logic("or", operands, shortCircuit(true)) }

func logic(label string, operands []Decorator, evaluate func(*pass, *condition) bool) Decorator {
	polls := slices.ContainsFunc(operands, Decorator.Polls)
	return Decorator{decoratorBehaviour{label: label, polls: polls, evaluate: evaluate}, slices.Clone(operands)}
}

func shortCircuit(decider bool) func(*pass, *condition) bool {
	return func(p *pass, c *condition) bool {
		for _, operand := range c.operands {
			if p.evaluate(operand) == decider {
				return decider
			}
		}
		return !decider
	}
}

// text formats a condition as an expression: "armed and not (hurt or alone)".
func (c *condition) text() string {
	if len(c.operands) == 0 {
		return c.label
	}
	parts := make([]string, len(c.operands))
	for i, operand := range c.operands {
		if parts[i] = operand.text(); len(operand.operands) > 1 {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	if c.label == "not" {
		return "not " + parts[0]
	}
	return strings.Join(parts, " "+c.label+" ")
}
