package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

type node = piece[tree.Node]

// nodeCompiler turns YAML into nodes.
type nodeCompiler struct {
	*loader
	compiled memo[tree.Node]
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

// node compiles a piece of YAML once, and notes it for the outline.
func (c nodeCompiler) node(from source) (node, error) {
	n, err := once(c.loader, c.compiled, from, func() (node, error) {
		w := &written{Origin: tree.Origin{File: from.file, Line: from.Line}, yaml: from.Node, in: from.within}
		n, err := c.within(w, func() (node, error) { return c.anyShape(from) })
		if n.written = w; from.Kind != yamldoc.Map {
			n.value = tree.From(&w.Origin, n.value)
		}
		return n, err
	})
	if c.current != nil {
		c.current.parts = append(c.current.parts, n.written)
	}
	return n, err
}

// anyShape compiles a call, a list (a sequence), or a map of modifiers and a body.
func (c nodeCompiler) anyShape(from source) (node, error) {
	switch {
	case from.Kind == yamldoc.List:
		return c.composite("do", from)
	case len(from.Pairs) > 0:
		return c.mapNode(from)
	case from.Kind != yamldoc.Scalar:
		return node{}, wrongShape(from.Node, "something to do")
	}
	return c.text(argument{text: from.Text, at: from.site()})
}

// text compiles a call that is written as text.
func (c nodeCompiler) text(arg argument) (node, error) {
	if arg.unbound {
		return node{}, errSkipped
	}
	use, err := parseCall(arg.text, arg.at)
	if err != nil {
		return node{}, arg.blame(err)
	}
	n, err := c.named(use)
	return n, arg.blame(err)
}

func (c nodeCompiler) mapNode(from source) (node, error) {
	var body *node
	var bodyKey string
	modifiers := modifierCompiler{c.loader, from, map[string]source{}}
	for _, pair := range from.Pairs {
		key := strings.ToLower(pair.Key)
		if modifierKeys.has(key) && !c.isNode(key, from.scope) {
			modifiers.given[key] = from.part(pair.Value)
			continue
		}
		n, err := c.body(from.scope, key, pair)
		if err == nil && bodyKey != "" {
			err = mistake(0, fmt.Sprintf("%q and %q are in one node", bodyKey, key), `start each with a dash, in a list`)
		} else if err == nil {
			bodyKey = key
		}
		if n, err = recovered(c.loader, site{from.scope, pair.Line}, n, err); err != nil {
			return n, err
		}
		body = &n
	}
	return modifiers.wrap(body)
}

func (c nodeCompiler) body(in *scope, key string, pair yamldoc.Pair) (node, error) {
	if bodyKeys.has(key) {
		n, err := c.composite(key, source{in, pair.Value})
		if key == "forever" && !n.waits {
			n.polled, n.waits = append(n.polled, Polled{Name: key, File: in.file, Line: pair.Line, Loop: true}), true
		}
		return n, err
	}
	use, err := keyedCall(in, pair)
	if err != nil && c.isNode(key, in) { // Otherwise the name is the mistake to report.
		return node{}, err
	}
	return c.named(use)
}

func (c nodeCompiler) isNode(name string, in *scope) bool {
	return c.registry.nodes.has(name) || c.find(subtreeSort, name, in, name == retryKey) != nil
}

func (c nodeCompiler) composite(key string, from source) (node, error) {
	items, err := c.registry.entries(from)
	switch {
	case err != nil:
		return node{}, err
	case from.Kind == yamldoc.Empty:
		return node{}, mistake(0, fmt.Sprintf("there is nothing under %q", key), "indent its children further than the key")
	case key == "random" && c.registry.roll == nil:
		return node{}, mistake(0, `this game gives "random" no dice`, `use "fallback"`)
	case key == "do" && len(items) == 1:
		return c.node(items[0])
	}
	whole := node{tally: tally{nodes: 1}}
	children, values := make([]node, len(items)), make([]tree.Node, len(items))
	for i, item := range items {
		if children[i], err = c.node(item); err != nil {
			return whole, err
		}
		if err := c.note(children[i].checkParent(key), item.site()); err != nil {
			return whole, err
		}
		part := children[i].under(key)
		if followsOn(key) {
			part.needs = unmet(part.needs, whole.gives)
		}
		if err := c.add(&whole.tally, part); err != nil {
			return whole, err
		}
		values[i] = children[i].value
	}
	c.warnOfUnreachable(key, items, children)
	whole.value, whole.ends = c.registry.combiner(key)(values...), endsOf(key, children)
	return whole, nil
}

func (c nodeCompiler) warnOfUnreachable(key string, items []source, children []node) {
	first := slices.IndexFunc(children, func(child node) bool { return child.blocks(key) != "" })
	if first < 0 {
		return
	}
	before := fmt.Sprintf("the node on line %d", items[first].Line)
	if items[first].Kind == yamldoc.Scalar {
		before = yamldoc.Clip(items[first].Text)
	}
	for _, item := range items[first+1:] {
		cause := fmt.Sprintf("this can never run, because %s comes before it and %s", before, children[first].blocks(key))
		c.warn(item.site(), cause, `move it up, or give that node a "when" or a "timeout"`)
	}
}

// checkParent refuses a piece whose modifier means nothing under a key.
func (p piece[T]) checkParent(key string) error {
	if p.parent == "" || p.parent == key {
		return nil
	}
	return mistake(0, fmt.Sprintf("a %s stands under %q", p.modifier, key), fmt.Sprintf("move it directly under %q", p.parent))
}

// under returns what a piece adds to a parent of some kind.
func (p piece[T]) under(parent string) tally {
	f := p.tally
	if len(p.asked) > 0 && parent != "fallback" && (parent == "select" || !p.check) {
		f.polled = slices.Concat(f.polled, p.asked)
	}
	return f
}

func (c nodeCompiler) named(use call) (node, error) {
	words := c.registry.nodes
	if arg, ok := use.parameter(); ok {
		return deeper(c.loader, func() (node, error) { return c.text(arg) })
	}
	if d := c.find(subtreeSort, use.name, use.at.scope, words.has(use.name)); d != nil {
		return c.subtree(d, use)
	}
	switch {
	case words.has(use.name):
		var fx effects
		built, err := build(c.loader, words, use, &fx)
		return node{value: built, ends: fx.ends, tally: tally{nodes: 1, waits: !built.IsAct(), needs: fx.needsOf(use), gives: fx.gives}}, err
	case c.registry.conditions.has(use.name) || c.find(conditionSort, use.name, use.at.scope, false) != nil:
		return node{}, mistake(0, use.name+" is a condition, not something to do", `write "when: `+use.name+`"`)
	case slices.Contains(nodeKeywords(), use.name):
		return node{}, mistake(0, use.name+" is a key", "follow it with a colon and its value")
	case use.name == "if" || use.name == "then":
		return node{}, mistake(0, fmt.Sprintf("unknown key %q", use.name), `a branch is written with "when" and "do"`)
	case strings.HasSuffix(use.name, ")"):
		return node{}, mistake(0, "inside {} YAML splits a call at its commas", "put the whole call in quotes")
	}
	return node{}, Unknown("node", use.name, slices.Concat(words.names(), c.names(subtreeSort), nodeKeywords()))
}

func (c nodeCompiler) subtree(d *definition, use call) (node, error) {
	n, arguments, err := expand(d, use, c.node)
	if d.Kind != yamldoc.Scalar && d.Get("label") == nil {
		n.value = tree.Titled(callLabel(use.name, arguments), n.value)
	}
	n.value = tree.Subtree(use.name, n.value)
	if c.game.isStock(d.file) && !c.game.isStock(use.at.file) { // The user can mend only the call.
		n.needs = slices.Clone(n.needs)
		for i, need := range n.needs {
			if c.game.isStock(need.file) {
				n.needs[i] = need.of(use)
			}
		}
	}
	return n, err
}
