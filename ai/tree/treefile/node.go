package treefile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

type node = piece[tree.Node]

// bodyKeys are the keys whose value is children.
func bodyKeys() []string {
	return []string{"do", "select", "sequence", "fallback", "scored", "random", "all", "any", "race", "forever", "invert", "succeed", "commit"}
}

func nodeKeywords() []string { return append(bodyKeys(), modifierKeys()...) }

func (r *Registry) isNodeWord(name string) bool {
	return r.nodes.has(name) || slices.Contains(nodeKeywords(), name)
}

// combiner returns what makes the node for a body key, or nil.
func (r *Registry) combiner(key string) func(...tree.Node) tree.Node {
	return map[string]func(...tree.Node) tree.Node{
		"do": tree.Sequence, "sequence": tree.Sequence, "select": tree.Select, "fallback": tree.Fallback,
		"scored": tree.Scored, "all": tree.All, "any": tree.Any, "race": tree.Race,
		"forever": tree.Forever, "invert": tree.Invert, "succeed": tree.Succeed, "commit": tree.Commit,
		"random": func(children ...tree.Node) tree.Node { return tree.Random(r.roll, children...) },
	}[key]
}

// node compiles a call, a list (a sequence), or a map of modifiers and a body.
func (c *compiler) node(from source) (node, error) {
	return once(c, c.nodes, from, func(from source) (node, error) {
		switch {
		case from.Kind == yamldoc.List:
			return c.composite("do", from)
		case len(from.Pairs) > 0:
			return c.mapNode(from)
		case from.Kind != yamldoc.Scalar:
			return node{}, wrongShape(from.Node, "something to do")
		}
		use, err := readCall(from.Node)
		if err != nil {
			return node{}, err
		}
		return c.namedNode(use)
	})
}

func (c *compiler) mapNode(from source) (node, error) {
	var body *node
	var bodyKey string
	for _, pair := range from.Pairs {
		key := strings.ToLower(pair.Key)
		if slices.Contains(modifierKeys(), key) {
			continue
		}
		n, err := c.body(from.file, key, pair)
		if err == nil && body != nil {
			err = mistake(0, fmt.Sprintf("%q and %q are in one node", bodyKey, key), `start each with a dash, in a list`)
		}
		if err != nil {
			return n, locate(err, from.file, pair.Line)
		}
		body, bodyKey = &n, key
	}
	return c.modify(from, body)
}

func (c *compiler) body(file, key string, pair yamldoc.Pair) (node, error) {
	if slices.Contains(bodyKeys(), key) {
		n, err := c.composite(key, source{file, pair.Value})
		if key == "forever" && !n.waits {
			n.polled, n.waits = append(n.polled, Polled{Name: key, File: file, Line: pair.Line, Loop: true}), true
		}
		return n, err
	}
	use, err := keyedCall(pair)
	if err != nil && c.isNode(key) { // Otherwise the name is the mistake to report.
		return node{}, err
	}
	return c.namedNode(use)
}

func (c *compiler) isNode(name string) bool {
	return c.subtrees[name].Node != nil || c.registry.nodes.has(name)
}

func (c *compiler) composite(key string, from source) (node, error) {
	items := itemsOf(from.Node)
	switch {
	case from.Kind == yamldoc.Empty:
		return node{}, mistake(0, fmt.Sprintf("there is nothing under %q", key), "indent its children further than the key")
	case key == "random" && c.registry.roll == nil:
		return node{}, mistake(0, `this game gives "random" no dice`, `use "fallback"`)
	}
	whole := node{tally: tally{nodes: 1}}
	var children []tree.Node
	for i, item := range items {
		if err := c.checkUnsplit(items[i:]); err != nil {
			return whole, err
		}
		child, err := c.node(source{from.file, item})
		if err != nil || key == "do" && len(items) == 1 {
			return child, err
		}
		if child.scored && key != "scored" {
			return whole, mistake(item.Line, fmt.Sprintf("a score stands under %q", key), `move it directly under "scored"`)
		}
		if err := c.add(&whole.tally, child.under(key)); err != nil {
			return whole, err
		}
		children = append(children, child.value)
	}
	whole.value = c.registry.combiner(key)(children...)
	return whole, nil
}

// under returns what a piece adds to a parent of some kind.
func (p piece[T]) under(parent string) tally {
	f := p.tally
	if len(p.asked) > 0 && parent != "fallback" && (parent == "select" || !p.check) {
		f.polled = slices.Concat(f.polled, p.asked)
	}
	return f
}

func (c *compiler) namedNode(use call) (node, error) {
	if definition, ok := c.subtrees[use.name]; ok {
		if err := mayUse(c.nodes, use, definition.source); err != nil {
			return node{}, err
		}
		n, err := c.node(definition.source)
		if definition.Kind != yamldoc.Scalar && definition.Get("label") == nil {
			n.value = tree.Titled(use.name, n.value)
		}
		return n, err
	}
	if c.isNode(use.name) {
		value, err := c.registry.nodes.call(use)
		return node{value: value, tally: tally{nodes: 1, waits: !value.IsAct()}}, err
	}
	switch _, isCondition := c.conditions[use.name]; {
	case isCondition || c.registry.conditions.has(use.name):
		return node{}, mistake(0, use.name+" is a condition, not something to do", `write "when: `+use.name+`"`)
	case c.registry.isNodeWord(use.name):
		return node{}, mistake(0, use.name+" is a key", "follow it with a colon and its value")
	case use.name == "if" || use.name == "then":
		return node{}, mistake(0, fmt.Sprintf("unknown key %q", use.name), `a branch is written with "when" and "do"`)
	}
	return node{}, unknown("node", use.name, slices.Concat(c.registry.nodes.names(), slices.Sorted(maps.Keys(c.subtrees)), nodeKeywords()))
}
