package treefile

import (
	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

// maxPieces bounds the work on one tree's files, unused definitions included.
const maxPieces = 16 * tree.MaxNodes

// compiler turns YAML into nodes and decorators. It compiles each piece of YAML
// once, so subtrees and aliases that double up cost nothing before they are refused.
type compiler struct {
	*library
	nodes         memo[tree.Node]
	decorators    memo[tree.Decorator]
	depth, pieces int
	checking      bool // only looking for mistakes, so polled conditions need no list
}

// memo holds nil for a piece that is being compiled.
type memo[T any] map[*yamldoc.Node]*piece[T]

// piece is a compiled node or decorator.
type piece[T any] struct {
	value T
	tally
	// asked are the polled conditions in a branch's own "when". Whether they keep
	// the tree awake depends on its parent, and on whether it is a mere check.
	asked []Polled
	check bool
	// scored says that it has a score, and so must stand under "scored".
	scored bool
	// recalled says that it was asked for again after it was compiled.
	recalled bool
}

// tally is what a piece adds up to, with every use of a subtree counted.
type tally struct {
	nodes, decorators, height int
	polled                    []Polled
	waits                     bool // some node in it may outlast a pass
}

// add counts a part of a piece, and refuses a piece that has grown too large.
func (c *compiler) add(whole *tally, part tally) error {
	whole.nodes += part.nodes
	whole.decorators += part.decorators
	whole.height = max(whole.height, part.height)
	whole.waits = whole.waits || part.waits
	switch {
	case whole.nodes > tree.MaxNodes:
		return pastLimit(tree.MaxNodes, "nodes")
	case whole.decorators > tree.MaxDecorators:
		return pastLimit(tree.MaxDecorators, "conditions")
	case !c.checking:
		whole.polled = append(whole.polled, part.polled...)
	}
	return nil
}

// deeper runs one more level of compilation, within the limits.
func deeper[T any](c *compiler, compile func() (piece[T], error)) (p piece[T], err error) {
	if c.pieces++; c.pieces > maxPieces {
		return p, pastLimit(maxPieces, "nodes and conditions, counting those it does not use")
	}
	if c.depth++; c.depth <= yamldoc.MaxDepth {
		p, err = compile()
	}
	if p.height++; err == nil && max(c.depth, p.height) > yamldoc.MaxDepth {
		err = pastLimit(yamldoc.MaxDepth, "levels of nesting")
	}
	c.depth--
	return p, err
}

// once compiles a piece of YAML or recalls it, and gives any error its place.
func once[T any](c *compiler, m memo[T], from source, compile func(source) (piece[T], error)) (piece[T], error) {
	if known := m[from.Node]; known != nil {
		known.recalled = true
		return *known, nil
	}
	m[from.Node] = nil
	p, err := deeper(c, func() (piece[T], error) { return compile(from) })
	p.recalled = false // It may be a copy of the piece that it names.
	m[from.Node] = &p
	return p, locate(err, from.file, from.Line)
}

// mayUse checks a call of a name that a file defines.
func mayUse[T any](m memo[T], use call, definition source) error {
	if len(use.arguments) > 0 {
		return mistake(0, use.name+" is defined in a file, and takes no arguments", "remove them")
	}
	if known, begun := m[definition.Node]; begun && known == nil {
		return mistake(0, use.name+" is used inside itself, which makes a cycle", `to go round, use "forever", "repeat" or "while"`)
	}
	return nil
}
