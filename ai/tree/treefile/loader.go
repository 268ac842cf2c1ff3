package treefile

import (
	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

// maxPieces bounds the work on one tree's files, unused definitions included.
const maxPieces = 16 * tree.MaxNodes

// loader is what the compilers of one load share.
type loader struct {
	*library
	registry *Registry
	mistakes
	findings
	outliner

	nodes      nodeCompiler
	conditions conditionCompiler
	values     valueCompiler
	queries    queryCompiler
	parts      partCompiler
	sockets    socketCompiler

	depth, pieces, calls int
	cooldownNames        []string // of those that were given facts of their own
	// checking is set once the tree is done. What is compiled then is only searched for mistakes.
	checking bool
}

func newLoader(r *Registry, lib *library) *loader {
	l := &loader{library: lib, registry: r}
	l.nodes = nodeCompiler{l, memo[tree.Node]{}}
	l.conditions = conditionCompiler{l, memo[tree.Decorator]{}}
	l.values, l.queries, l.parts, l.sockets = valueCompiler{l}, queryCompiler{l}, partCompiler{l}, socketCompiler{loader: l, own: map[string]*ownSocket{}}
	return l
}

// enter counts a call within the arguments of others, and leave must follow unless it fails.
func (l *loader) enter() error {
	if l.calls == yamldoc.MaxDepth {
		return pastLimit(yamldoc.MaxDepth, "levels of nesting")
	}
	l.calls++
	return nil
}

func (l *loader) leave() { l.calls-- }

// memo holds what has been compiled, so that subtrees and aliases that double up
// cost nothing before they are refused.
type memo[T any] map[source]piece[T]

// piece is a compiled node or decorator. One with a mistake in it is never built.
type piece[T any] struct {
	value T
	tally
	ends
	// asked are the polled conditions in a branch's own "when". Whether they keep
	// the tree awake depends on its parent, and on whether it is a mere check.
	asked []Polled
	check bool
	// parent is the body key that it must stand under, for the sake of its modifier.
	parent, modifier string
	written          *written // nil for a decorator
}

// tally is what a piece adds up to, with every use of a subtree counted.
type tally struct {
	nodes, decorators, height int
	polled                    []Polled
	waits                     bool // some node in it may outlast a pass
	needs                     []need
	// gives is for what comes after it, and grants for a condition's own branch.
	gives, grants []string
}

// add counts a part of a piece, and refuses a piece that has grown too large.
func (l *loader) add(whole *tally, part tally) error {
	whole.nodes += part.nodes
	whole.decorators += part.decorators
	whole.height = max(whole.height, part.height)
	whole.waits = whole.waits || part.waits
	switch {
	case whole.nodes > tree.MaxNodes:
		return pastLimit(tree.MaxNodes, "nodes")
	case whole.decorators > tree.MaxDecorators:
		return pastLimit(tree.MaxDecorators, "conditions")
	case !l.checking:
		whole.polled = append(whole.polled, part.polled...)
		if len(whole.needs) < maxArguments { // More warnings would help nobody.
			whole.needs = union(whole.needs, part.needs)
		}
		whole.gives, whole.grants = union(whole.gives, part.gives), union(whole.grants, part.grants)
	}
	return nil
}

// deeper runs one more level of compilation, within the limits.
func deeper[T any](l *loader, compile func() (piece[T], error)) (p piece[T], err error) {
	if l.pieces++; l.pieces > maxPieces {
		return p, pastLimit(maxPieces, "nodes and conditions, counting those it does not use")
	}
	if l.depth++; l.depth <= yamldoc.MaxDepth {
		p, err = compile()
	}
	if p.height++; err == nil && max(l.depth, p.height) > yamldoc.MaxDepth {
		err = pastLimit(yamldoc.MaxDepth, "levels of nesting")
	}
	l.depth--
	return p, err
}

// once compiles a piece of YAML or recalls it.
func once[T any](l *loader, m memo[T], from source, compile func() (piece[T], error)) (piece[T], error) {
	if known, ok := m[from]; ok {
		return known, nil
	}
	p, err := deeper(l, compile)
	p, err = recovered(l, from.site(), p, err)
	m[from] = p
	return p, err
}

// recovered notes the mistake in a piece, if any, and puts a stand-in in its place
// so that the load can go on to find others.
func recovered[T any](l *loader, at site, p piece[T], err error) (piece[T], error) {
	if err != nil {
		p = piece[T]{tally: tally{waits: true}}
	}
	return p, l.note(err, at)
}
