package treefile

import (
	"maps"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

// maxPlugs bounds a tree's own sockets, and the subtrees for them.
const maxPlugs = 128

// socketCompiler keeps the sockets that a tree's files fill themselves. They belong
// to one load, so that no subtree from an earlier version of a file stays plugged in.
type socketCompiler struct {
	*loader
	own   map[string]*ownSocket
	plugs []*plug
	built int // how many of the plugs have been compiled
}

type ownSocket struct {
	key      *tree.SocketKey
	filled   bool
	firstUse site
}

// plug is a subtree for a socket. It is compiled after the tree, so that it may plug itself in.
type plug struct {
	socket  string
	subtree argument
	written written // holds the subtree's body as its part
	tree    *tree.Tree
}

func addSocketWords(r *Registry) {
	r.nodes.offer("plug", "Fills a socket with a subtree.", func(a Args) (tree.Node, error) {
		c, p := &a.loader.sockets, &plug{socket: a.get("socket").text, subtree: a.get("subtree").argument}
		if len(c.plugs) == maxPlugs {
			return tree.Node{}, pastLimit(maxPlugs, "uses of plug")
		}
		key, err := c.key(a.get("socket").argument, true)
		c.plugs, a.effects.ends.neverFails = append(c.plugs, p), true
		return factAct(a, func(agent fact.ID) bool {
			key.Plug(agent, p.tree)
			return true
		}), err
	}, Word("socket"), Param{Name: "subtree", Type: nodeParam})
	r.nodes.offer("unplug", "Empties a socket.", func(a Args) (tree.Node, error) {
		key, err := a.loader.sockets.key(a.get("socket").argument, false)
		a.effects.ends.neverFails = true
		return factAct(a, func(agent fact.ID) bool {
			key.Plug(agent, nil)
			return true
		}), err
	}, Word("socket"))
}

// withSocket builds a word from the socket that its argument "name" names.
func withSocket[T any](build func(*tree.SocketKey) T) func(Args) (T, error) {
	return func(a Args) (built T, err error) {
		key, err := a.loader.sockets.key(a.get("name").argument, false)
		if err != nil {
			return built, err
		}
		return build(key), nil
	}
}

func (c *socketCompiler) key(name argument, fills bool) (*tree.SocketKey, error) {
	if words := c.registry.sockets; words.has(name.text) || c.game.Trees == nil {
		return build(c.loader, words, call{name: name.text, at: name.at}, &effects{})
	}
	own := c.own[name.text]
	if own == nil {
		if len(c.own) == maxPlugs {
			return nil, pastLimit(maxPlugs, "sockets")
		}
		own = &ownSocket{key: tree.NewSocket(c.game.Trees, yamldoc.Clip(name.text)), firstUse: name.at}
		c.own[name.text] = own
	}
	own.filled = own.filled || fills
	return own.key, nil
}

// buildPlugs compiles the plugs that have been met, and returns their polled conditions.
func (c *socketCompiler) buildPlugs() (polled []Polled) {
	for ; c.built < len(c.plugs) && !c.stopped; c.built++ {
		p := c.plugs[c.built]
		n, err := c.within(&p.written, func() (node, error) {
			return deeper(c.loader, func() (node, error) { return c.nodes.text(p.subtree) })
		})
		if err == nil && len(c.found) == 0 && !c.checking {
			p.tree, err = tree.Build(yamldoc.Clip(p.subtree.text), n.value)
		}
		_ = c.note(err, p.subtree.at)
		polled = append(polled, n.under("tree").polled...)
	}
	return polled
}

// checkFilled refuses the sockets that neither the game nor a file can fill.
func (c *socketCompiler) checkFilled() {
	names, known := slices.Sorted(maps.Keys(c.own)), c.registry.sockets.names()
	known = append(known, slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !c.own[name].filled })...)
	for _, name := range names {
		if own := c.own[name]; !own.filled {
			_ = c.note(unknownOr("socket", name, known, "fill it somewhere with plug("+yamldoc.Clip(name)+", subtree)"), own.firstUse)
		}
	}
}

// trees lists the subtrees that the tree can plug in.
func (c *socketCompiler) trees() (trees []*tree.Tree) {
	for _, p := range c.plugs {
		if p.tree != nil {
			trees = append(trees, p.tree)
		}
	}
	return trees
}
