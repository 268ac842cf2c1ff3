package tree

import (
	"errors"
	"fmt"
	"slices"
)

// Limits on one tree, with every use of a shared node or decorator counted.
const (
	MaxNodes      = 4096
	MaxDecorators = 4 * MaxNodes
)

// Tree is a built, immutable behaviour that any number of agents can run.
type Tree struct {
	name    string
	nodes   []*node // parent first, by id-1
	sockets []*node
	labels  []string
	names   Names
	owner   *Scheduler
	// How many words of state an agent needs. The persistent ones outlive runs and
	// lie below its base. The others belong to the running nodes.
	persistent, words int32
}

// Name is the name given to [Build].
func (t *Tree) Name() string { return t.name }

// String is the tree's name.
func (t *Tree) String() string { return t.name }

func (t *Tree) root() *node { return t.nodes[0] }

// body returns the node at which a pass can resume: the child of a Forever at the
// root, which does nothing until that child ends, and otherwise the root.
func (t *Tree) body() *node {
	if t.root().forever {
		return t.root().children[0]
	}
	return t.root()
}

// Build checks a description and turns it into a tree.
func Build(name string, root Node) (*Tree, error) {
	b := builder{tree: &Tree{name: name}}
	if _, err := b.node(root, 0); err != nil {
		return nil, fmt.Errorf("tree %q: %w", name, err)
	}
	return b.tree, nil
}

type builder struct {
	tree       *Tree
	decorators int
}

func (b *builder) node(from Node, slot int32) (*node, error) {
	if err := b.validate(from); err != nil {
		return nil, err
	}
	t := b.tree
	n := &node{id: int32(len(t.nodes) + 1), slot: slot, behaviour: from.behaviour, name: b.label(from.label)}
	t.nodes = append(t.nodes, n)
	t.names.note(from)
	if n.socket != nil {
		n.persistent = b.reservePersistent(socketWords)
		t.sockets = append(t.sockets, n)
	}
	first := slot + 1 + int32(n.words)
	outer, end := t.words, first
	for _, description := range from.children {
		t.words = first
		child, err := b.child(n, description, first, from.guard == nil)
		if err != nil {
			return nil, err
		}
		n.children = append(n.children, child)
		end = max(end, t.words)
		if n.layout == sideBySide {
			first = end
		}
	}
	t.words = max(outer, end)
	if from.guard == nil {
		return n, nil
	}
	return n, b.guard(n.children[0], *from.guard)
}

func (b *builder) validate(n Node) error {
	t := b.tree
	switch {
	case n.err != nil:
		return n.err
	case n.score != nil:
		return errors.New("a Score stands outside a Scored; make it a direct child of one")
	case n.step == nil:
		return errors.New("a node is the zero Node; make nodes with this package's functions")
	case len(t.nodes) == MaxNodes:
		return fmt.Errorf("it has more than the limit of %d nodes", MaxNodes)
	case n.owner != nil && t.owner != nil && n.owner != t.owner:
		return fmt.Errorf("%q belongs to another scheduler than the nodes before it", n.label)
	case n.owner != nil:
		t.owner = n.owner
	}
	return nil
}

// child builds a child, moving a When's decorator or a Score's function onto
// the node it wraps if the parent has a use for it. A parent that brings its
// own decorator takes no branches.
func (b *builder) child(parent *node, from Node, slot int32, takesBranches bool) (*node, error) {
	guarded := from.branch && takesBranches && (parent.layout == reactive || parent.layout == onArrival)
	scored := from.score != nil && parent.layout == byScore
	if !guarded && !scored {
		return b.node(from, slot)
	}
	n, err := b.node(from.children[0], slot)
	if err != nil {
		return nil, err
	}
	n.score, n.origins = from.score, slices.Concat(from.origins, n.origins)
	if guarded {
		err = b.guard(n, *from.guard)
	}
	return n, err
}

func (b *builder) guard(branch *node, d Decorator) (err error) {
	branch.watch = d.watch
	branch.guard, err = b.condition(d)
	return err
}

func (b *builder) condition(from Decorator) (*condition, error) {
	if from.evaluate == nil && from.watch == nil {
		return nil, errors.New("a decorator is the zero Decorator or lacks its function")
	}
	if b.decorators++; b.decorators > MaxDecorators {
		return nil, fmt.Errorf("it has more than the limit of %d decorators", MaxDecorators)
	}
	c := &condition{decoratorBehaviour: from.decoratorBehaviour, name: b.label(from.label), persistent: b.reservePersistent(from.words)}
	c.starts, c.ends = c.start != nil, c.end != nil
	for _, description := range from.operands {
		operand, err := b.condition(description)
		if err != nil {
			return nil, err
		}
		c.operands = append(c.operands, operand)
		c.starts, c.ends = c.starts || operand.starts, c.ends || operand.ends
	}
	return c, nil
}

func (b *builder) label(text string) int32 {
	b.tree.labels = append(b.tree.labels, text)
	return int32(len(b.tree.labels) - 1)
}

func (b *builder) reservePersistent(words int) int32 {
	b.tree.persistent += int32(words)
	return -b.tree.persistent
}
