package treefile

import (
	"fmt"
	"math"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

// modifierCompiler wraps the body of one node in the modifiers that its map has.
type modifierCompiler struct {
	*loader
	from  source
	given map[string]source
}

// wrap applies the modifiers to a body, which may be nil.
func (c modifierCompiler) wrap(body *node) (node, error) {
	for _, key := range modifierKeys.names() {
		from, ok := c.given[key]
		if _, guarded := c.given["when"]; !ok || key == retryKey && guarded { // A "when" takes its retry with it.
			continue
		}
		n, err := c.apply(key, from, body)
		if n, err = recovered(c.loader, from.site(), n, err); err != nil {
			return n, err
		}
		body = &n
	}
	if !c.isBranch() {
		body.value = tree.From(&c.current.Origin, body.value)
	}
	return *body, nil
}

// isBranch reports whether the node has a decorator of its own. Its origin then goes
// on what that guards, so that one node of the tree has both.
func (c modifierCompiler) isBranch() bool {
	_, guarded := c.given["when"]
	_, retried := c.given[retryKey]
	return guarded || retried
}

func (c modifierCompiler) apply(key string, from source, body *node) (n node, err error) {
	var children []tree.Node
	switch {
	case body == nil && key != "when" && key != "state":
		return n, mistake(0, fmt.Sprintf("%q has nothing to apply to", key), `add "do:" beside it`)
	case body == nil:
	case body.parent != "" && (key != "label" || body.modifier == "score"):
		return n, body.checkParent(key)
	case key == "label":
		label, err := plainArgument(from, key)
		if err != nil {
			return n, err
		}
		if n = *body; !label.quoted {
			label = label.followed()
		}
		n.value = tree.Titled(yamldoc.Clip(label.text), n.value)
		return n, nil
	default:
		children, n.tally, n.ends = []tree.Node{body.value}, body.under(key), body.ends
		n.polled = slices.Clip(n.polled)
	}
	switch key {
	case "when", "while", retryKey:
		return c.guard(key, from, n, children)
	case "repeat":
		n.value, err = c.repeat(from, children)
		n.ends = ends{}
	case "timeout":
		n.value, err = c.timeout(from, children)
		n.neverFails = false
	case "state":
		var settings []tree.Setting
		settings, err = c.settings(from)
		if n.value = tree.State(settings, children...); body == nil {
			n.waits, n.ends = true, ends{true, true}
		}
	case "score":
		var score Rating
		score, err = c.score(from)
		n.value, n.modifier, n.parent = tree.Score(score, children...), key, "scored"
		return n, err
	}
	n.nodes++
	return n, err
}

// modifierValue reads the value of a modifier key, and returns its text too.
func modifierValue[T value.Data](l *loader, from source, p Param) (v value.Value[T], text string, err error) {
	arg, err := plainArgument(from, p.Name)
	if err != nil {
		return v, "", err
	}
	read, err := l.values.read(arg, p, &effects{})
	v, _ = read.(value.Value[T])
	return v, yamldoc.Clip(arg.followed().text), err
}

func (c modifierCompiler) repeat(from source, children []tree.Node) (tree.Node, error) {
	times, text, err := modifierValue[float32](c.loader, from, Count("repeat"))
	if count, notLiteral := parseCount(text); notLiteral == nil {
		return tree.Repeat(count, children...), err
	}
	return tree.RepeatFrom(text, func(agent fact.ID) (int32, bool) {
		number, ok := times.Peek(agent)
		return wholeNumber(number), ok
	}, children...), err
}

func (c modifierCompiler) timeout(from source, children []tree.Node) (tree.Node, error) {
	span, text, err := modifierValue[fact.Tick](c.loader, from, Duration("timeout"))
	if ticks, ok := span.Constant(); ok {
		return tree.Timeout(ticks, children...), err
	}
	return tree.TimeoutFrom(text, span.Peek, children...), err
}

func (c modifierCompiler) guard(key string, from source, n node, children []tree.Node) (node, error) {
	var d decorator
	var operands []tree.Decorator
	if key != retryKey {
		var err error
		if d, err = c.conditions.whole(from); err != nil {
			return n, err
		}
		operands = append(operands, d.value)
	}
	if retry, ok := c.given[retryKey]; ok && key != "while" {
		span, text, err := modifierValue[fact.Tick](c.loader, retry, Duration(retryKey))
		if err != nil {
			return n, retry.site().blame(err)
		}
		operands, n.modifier, n.parent = append(operands, tree.Retry(text, span.Peek)), retryKey, "select"
		d.decorators++
	}
	if d.value = operands[0]; len(operands) > 1 {
		d.value = tree.And(operands...)
	}
	if key == "while" {
		n.value, n.waits, n.ends = tree.RepeatWhile(d.value, children...), true, ends{}
	} else {
		guarded := tree.Sequence()
		if len(children) > 0 {
			guarded = children[0]
		}
		n.value, n.check, n.neverFails = tree.When(d.value, tree.From(&c.current.Origin, guarded)), len(children) == 0, false
		n.asked, d.polled = d.polled, nil
		n.nodes = max(n.nodes, 1)
	}
	n.needs = unmet(n.needs, slices.Concat(d.gives, d.grants))
	d.height, d.grants = 0, nil
	return n, c.add(&n.tally, d.tally)
}

func (c modifierCompiler) settings(from source) ([]tree.Setting, error) {
	items, err := c.registry.entries(from)
	switch {
	case err != nil:
		return nil, err
	case len(items) == 0:
		return nil, wrongShape(from.Node, "a state's name")
	case len(items) > maxArguments:
		return nil, pastLimit(maxArguments, "states in one node")
	}
	settings := make([]tree.Setting, len(items))
	for i, item := range items {
		if settings[i], err = c.setting(item); err != nil {
			return nil, item.site().blame(err)
		}
	}
	return settings, nil
}

// setting reads a registered state, a flag, or any own fact with its value: pace(2).
func (c modifierCompiler) setting(item source) (tree.Setting, error) {
	use, err := readCall(item)
	if err != nil {
		return nil, err
	}
	states := c.registry.states
	if !c.values.hides(use, states.has(use.name)) {
		return build(c.loader, states, use, &effects{}, c.names(factSort)...)
	}
	given, err := match(Entry{Name: use.name, Params: []Param{paramOf("value", "").Or("true")}}, use.arguments, use.at.scope)
	if err != nil {
		return nil, err
	}
	target, from, err := c.values.assignment(argument{text: use.name, at: use.at}, given[0], setAccess, &effects{})
	if err != nil {
		return nil, err
	}
	setting, ok := target.Setting(from)
	if !ok {
		return nil, mistake(0, use.name+" is not a fact of this one's own, so a state could not put it back", "use set")
	}
	return setting, nil
}

// score reads a registered score, or any number.
func (c modifierCompiler) score(from source) (Rating, error) {
	scores := c.registry.scores
	if use, err := readCall(from); err == nil && (scores.has(use.name) || from.Kind == yamldoc.Map) && !c.values.hides(use, true) {
		return build(c.loader, scores, use, &effects{})
	} else if near, ok := nearest(use.name, scores.names()); ok && !c.values.hides(use, false) {
		return nil, Unknown("score", use.name, []string{near})
	}
	number, _, err := modifierValue[float32](c.loader, from, Number("score"))
	return func(agent fact.ID) (float32, error) {
		if score, ok := number.Peek(agent); ok {
			return score, nil
		}
		return float32(math.NaN()), nil
	}, err
}
