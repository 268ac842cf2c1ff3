package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/tree"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

type decorator = piece[tree.Decorator]

// conditionCompiler turns YAML into decorators.
type conditionCompiler struct {
	*loader
	compiled memo[tree.Decorator]
}

// whole compiles the condition of a node. Its nesting is counted apart from the node's.
func (c conditionCompiler) whole(from source) (decorator, error) {
	depth := c.depth
	c.depth = 0
	defer func() { c.depth = depth }()
	return c.condition(from)
}

// condition compiles an expression, a list (all must hold), or a map with one
// key: and, or, not or a name.
func (c conditionCompiler) condition(from source) (decorator, error) {
	return once(c.loader, c.compiled, from, func() (decorator, error) {
		switch {
		case from.Kind == yamldoc.Scalar:
			return c.text(argument{text: from.Text, at: from.site()})
		case from.Kind == yamldoc.List:
			return c.joinItems(from, tree.And)
		case len(from.Pairs) == 1:
			return c.keyed(from, from.Pairs[0])
		case len(from.Pairs) > 1:
			return decorator{}, mistake(from.Pairs[1].Line, "a condition has more than one key", `list them under "and" or "or"`)
		}
		return decorator{}, wrongShape(from.Node, "a condition")
	})
}

// text compiles an expression.
func (c conditionCompiler) text(arg argument) (decorator, error) {
	if arg.unbound {
		return decorator{}, errSkipped
	}
	e := expression{c, arg, scanner{arg.text}}
	d, err := e.or()
	if err == nil {
		err = e.end(`"and", "or" or nothing more`)
	}
	return d, arg.blame(err)
}

func (c conditionCompiler) keyed(from source, pair yamldoc.Pair) (decorator, error) {
	operands := from.part(pair.Value)
	switch strings.ToLower(pair.Key) {
	case "and":
		return c.joinItems(operands, tree.And)
	case "or":
		return c.joinItems(operands, tree.Or)
	case "not":
		return negate(c.condition(operands))
	}
	use, err := keyedCall(from.scope, pair)
	if err != nil {
		return decorator{}, err
	}
	return c.named(use, argument{text: use.name, at: use.at})
}

func negate(d decorator, err error) (decorator, error) {
	d.value, d.gives, d.grants = tree.Not(d.value), nil, nil
	d.decorators++
	return d, err
}

func (c conditionCompiler) joinItems(from source, operator func(...tree.Decorator) tree.Decorator) (decorator, error) {
	items, err := c.registry.entries(from)
	if err != nil {
		return decorator{}, err
	}
	if len(items) == 0 {
		return decorator{}, mistake(from.Line, "a list of conditions is empty", "give it one, or remove it")
	}
	return c.join(operator, func() (decorator, bool, error) {
		d, err := c.condition(items[0])
		items = items[1:]
		return d, len(items) > 0, err
	})
}

// join puts an operator over the operands that next gives, unless there is only one.
func (c conditionCompiler) join(operator func(...tree.Decorator) tree.Decorator, next func() (d decorator, more bool, err error)) (decorator, error) {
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

// named compiles a parameter, a condition or a flag. term is the call as it was written.
func (c conditionCompiler) named(use call, term argument) (decorator, error) {
	words := c.registry.conditions
	if arg, ok := use.parameter(); ok {
		return deeper(c.loader, func() (decorator, error) { return c.text(arg) })
	}
	d := c.findEither([2]string{conditionSort, factSort}, use.name, use.at.scope, words.has(use.name))
	_, isLiteral := anyLiteral(term.text)
	switch {
	case d != nil && d.sort == conditionSort:
		expanded, _, err := expand(d, use, c.condition)
		return expanded, err
	case words.has(use.name) && (d == nil || len(use.arguments) > 0):
		var fx effects
		built, err := build(c.loader, words, use, &fx)
		return c.leaf(built, use.name, use.at, fx), err
	case d != nil || isLiteral || c.registry.values.has(use.name):
		return c.flag(term)
	case c.find(querySort, use.name, use.at.scope, false) != nil || c.registry.queries.has(use.name):
		return decorator{}, mistake(0, use.name+" is a query, not a condition", "write found("+use.name+")")
	case c.nodes.isNode(use.name, use.at.scope):
		return decorator{}, mistake(0, use.name+" is something to do, not a condition", `put it under "do:"`)
	}
	return decorator{}, Unknown("condition", use.name, slices.Concat(words.names(), c.names(conditionSort, factSort), c.registry.values.names()))
}

func (c conditionCompiler) flag(term argument) (decorator, error) {
	var fx effects
	v, err := c.values.read(term, paramOf("condition", ""), &fx)
	if err != nil {
		return decorator{}, err
	}
	text := yamldoc.Clip(term.text)
	flag, ok := v.(value.Value[bool])
	if !ok {
		return decorator{}, mistake(0, fmt.Sprintf("%s is %s, not a condition", text, c.values.aType(v.Type())), "compare it, or write has("+text+")")
	}
	return c.leaf(tree.Watch(text, value.IsTrue(flag)), text, term.at, fx), nil
}

func (c conditionCompiler) comparison(left argument, sign string, o value.Operator, right argument) (decorator, error) {
	var fx effects
	a, b, err := c.values.pair(left, right, &fx)
	if err != nil {
		return decorator{}, err
	}
	label := yamldoc.Clip(left.followed().text) + " " + sign + " " + yamldoc.Clip(right.followed().text)
	holds, ok := value.Compare(a, o, b)
	if !ok {
		cause := fmt.Sprintf("%q puts %s in order, which only numbers and times have", label, c.values.aType(a.Type()))
		return decorator{}, left.followed().blame(mistake(0, cause, "use == or !="))
	}
	return c.leaf(tree.Watch(label, holds), label, left.at, fx), nil
}

// leaf is the piece for a decorator that has no operands. A result that it asks
// about is there, as far as loading can tell, whenever it holds.
func (c conditionCompiler) leaf(d tree.Decorator, name string, at site, fx effects) decorator {
	leaf := decorator{value: d, tally: tally{decorators: 1, grants: fx.gives}}
	if d.Polls() || fx.polls {
		leaf.polled = []Polled{{Name: name, File: at.file, Line: at.line}}
	}
	for _, q := range fx.results {
		leaf.gives = append(leaf.gives, resultOf(q.name))
	}
	for _, n := range fx.needs {
		leaf.grants = append(leaf.grants, n.what)
	}
	c.expectRuns(fx.results, name, at)
	return leaf
}
