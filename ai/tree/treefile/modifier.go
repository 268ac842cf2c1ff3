package treefile

import (
	"fmt"
	"slices"
	"strconv"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

// modifierKeys are the keys that wrap a node's body, innermost first.
func modifierKeys() []string {
	return []string{"repeat", "while", "timeout", "state", "label", "when", "score"}
}

// modify wraps a body, which may be nil, in the modifiers that its map has.
func (c *compiler) modify(from source, body *node) (node, error) {
	for _, key := range modifierKeys() {
		value := from.Get(key)
		if value == nil {
			continue
		}
		n, err := c.wrap(key, source{from.file, value}, body)
		if err != nil {
			return n, locate(err, from.file, value.Line)
		}
		body = &n
	}
	return *body, nil
}

func (c *compiler) wrap(key string, from source, body *node) (n node, err error) {
	var children []tree.Node
	switch {
	case body == nil && key != "when" && key != "state":
		return n, mistake(0, fmt.Sprintf("%q has nothing to apply to", key), `add "do:" beside it`)
	case body == nil:
	case body.scored:
		return n, mistake(0, fmt.Sprintf("a score stands under %q", key), `move it directly under "scored"`)
	case key == "label":
		n = *body
		label, err := plain(from, Text(key))
		n.value = tree.Titled(yamldoc.Clip(label.text), n.value)
		return n, err
	default:
		children, n.tally = []tree.Node{body.value}, body.under(key)
		n.polled = slices.Clip(n.polled)
	}
	var v value
	switch key {
	case "when", "while":
		return c.guard(key, from, n, children)
	case "repeat":
		v, err = plain(from, Count(key))
		n.value = tree.Repeat(int(v.number), children...)
	case "timeout":
		v, err = plain(from, Duration(key))
		n.value = tree.Timeout(fact.Tick(v.number), children...)
	case "state":
		var settings []tree.Setting
		settings, err = c.settings(from)
		n.value, n.waits = tree.State(settings, children...), n.waits || body == nil
	case "score":
		var score Rating
		score, err = c.score(from)
		n.value, n.scored = tree.Score(score, children...), true
		return n, err
	}
	n.nodes++
	return n, err
}

func plain(from source, p Param) (value, error) {
	if from.Kind != yamldoc.Scalar {
		return value{}, wrongShape(from.Node, fmt.Sprintf("a plain value for %q", p.Name))
	}
	return p.parse(from.Text)
}

func (c *compiler) guard(key string, from source, n node, children []tree.Node) (node, error) {
	depth := c.depth
	c.depth = 0 // A condition's nesting is its own.
	d, err := c.condition(from)
	c.depth = depth
	if err != nil {
		return n, err
	}
	if key == "while" {
		n.value, n.waits = tree.RepeatWhile(d.value, children...), true
	} else {
		n.value, n.check = tree.When(d.value, children...), len(children) == 0
		n.asked, d.polled = d.polled, nil
		n.nodes = max(n.nodes, 1)
	}
	d.height = 0
	return n, c.add(&n.tally, d.tally)
}

func (c *compiler) settings(from source) ([]tree.Setting, error) {
	items := itemsOf(from.Node)
	switch {
	case len(items) == 0:
		return nil, wrongShape(from.Node, "a state's name")
	case len(items) > maxArguments:
		return nil, pastLimit(maxArguments, "states in one node")
	}
	settings := make([]tree.Setting, len(items))
	for i, item := range items {
		use, err := readCall(item)
		if err == nil {
			settings[i], err = c.registry.states.call(use)
		}
		if err != nil {
			return nil, locate(err, from.file, item.Line)
		}
	}
	return settings, nil
}

// score reads a number, or a name from the registry.
func (c *compiler) score(from source) (Rating, error) {
	if _, err := strconv.ParseFloat(from.Text, 64); err == nil {
		v, err := plain(from, Number("score"))
		return func(fact.ID) (float32, error) { return float32(v.number), nil }, err
	}
	use, err := readCall(from.Node)
	if err != nil {
		return nil, err
	}
	return c.registry.scores.call(use)
}
