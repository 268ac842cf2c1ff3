package treefile

import (
	"maps"
	"slices"
	"strings"

	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

type decorator = piece[tree.Decorator]

// condition compiles an expression, a list (all must hold), or a map with one
// key: and, or, not or a name.
func (c *compiler) condition(from source) (decorator, error) {
	return once(c, c.decorators, from, func(from source) (decorator, error) {
		switch {
		case from.Kind == yamldoc.Scalar:
			e := expression{c, from, scanner{from.Text}}
			d, err := e.or()
			if err != nil {
				return d, err
			}
			return d, e.end(`"and", "or" or nothing more`)
		case from.Kind == yamldoc.List:
			return c.joinItems(from, tree.And)
		case len(from.Pairs) == 1:
			return c.keyedCondition(from, from.Pairs[0])
		case len(from.Pairs) > 1:
			return decorator{}, mistake(from.Pairs[1].Line, "a condition has more than one key", `list them under "and" or "or"`)
		}
		return decorator{}, wrongShape(from.Node, "a condition")
	})
}

func (c *compiler) keyedCondition(from source, pair yamldoc.Pair) (decorator, error) {
	operands := source{from.file, pair.Value}
	switch strings.ToLower(pair.Key) {
	case "and":
		return c.joinItems(operands, tree.And)
	case "or":
		return c.joinItems(operands, tree.Or)
	case "not":
		return negate(c.condition(operands))
	}
	use, err := keyedCall(pair)
	if err != nil {
		return decorator{}, err
	}
	return c.namedCondition(use, from)
}

func negate(d decorator, err error) (decorator, error) {
	d.value = tree.Not(d.value)
	d.decorators++
	return d, err
}

func (c *compiler) joinItems(from source, operator func(...tree.Decorator) tree.Decorator) (decorator, error) {
	items := itemsOf(from.Node)
	if len(items) == 0 {
		return decorator{}, mistake(from.Line, "a list of conditions is empty", "give it one, or remove it")
	}
	return c.join(operator, func() (decorator, bool, error) {
		d, err := c.condition(source{from.file, items[0]})
		items = items[1:]
		return d, len(items) > 0, err
	})
}

// join puts an operator over the operands that next gives, unless there is only one.
func (c *compiler) join(operator func(...tree.Decorator) tree.Decorator, next func() (d decorator, more bool, err error)) (decorator, error) {
	var whole decorator
	var operands []tree.Decorator
	for {
		operand, more, err := next()
		if err != nil || !more && len(operands) == 0 {
			return operand, err
		}
		if err := c.add(&whole.tally, operand.tally); err != nil {
			return whole, err
		}
		if operands = append(operands, operand.value); !more {
			whole.value = operator(operands...)
			return whole, nil
		}
	}
}

func (c *compiler) namedCondition(use call, at source) (decorator, error) {
	if definition, ok := c.conditions[use.name]; ok {
		if err := mayUse(c.decorators, use, definition.source); err != nil {
			return decorator{}, err
		}
		return c.condition(definition.source)
	}
	var others []string
	if !c.registry.conditions.has(use.name) {
		if _, isSubtree := c.subtrees[use.name]; isSubtree || c.registry.nodes.has(use.name) {
			return decorator{}, mistake(0, use.name+" is something to do, not a condition", `put it under "do:"`)
		}
		others = slices.Sorted(maps.Keys(c.conditions))
	}
	value, err := c.registry.conditions.call(use, others...)
	d := decorator{value: value, tally: tally{decorators: 1}}
	if value.Polls() {
		d.polled = []Polled{{Name: use.name, File: at.file, Line: at.Line}}
	}
	return d, err
}

// expression parses "a and not (b or c(2))". not binds tightest, then and, then or.
type expression struct {
	compiler *compiler
	at       source
	scanner
}

func (e *expression) or() (decorator, error) { return e.chain(tree.Or, "or", "||", e.and) }

func (e *expression) and() (decorator, error) { return e.chain(tree.And, "and", "&&", e.operand) }

func (e *expression) chain(operator func(...tree.Decorator) tree.Decorator, word, symbol string, operand func() (decorator, error)) (decorator, error) {
	return e.compiler.join(operator, func() (decorator, bool, error) {
		d, err := operand()
		return d, e.keyword(word) || e.symbol(symbol), err
	})
}

func (e *expression) operand() (decorator, error) {
	return deeper(e.compiler, func() (decorator, error) {
		if e.keyword("not") || e.symbol("!") {
			return negate(e.operand())
		}
		if e.symbol("(") {
			d, err := e.or()
			if err == nil && !e.symbol(")") {
				err = e.expected(`")"`)
			}
			return d, err
		}
		use, err := e.call()
		if err != nil {
			return decorator{}, err
		}
		return e.compiler.namedCondition(use, e.at)
	})
}
