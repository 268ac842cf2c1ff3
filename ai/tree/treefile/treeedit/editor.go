// Package treeedit changes a tree file node by node, and rewrites only the lines concerned.
//
// Make an [Editor] for a loaded tree, and give one of its methods a node of the tree's
// [treefile.Outline]. The result is a new text for one file, the editor's own. A node that is
// written in an included file is not changed there: its subtree is first copied into the own file,
// where it replaces the included one. For a tree whose own file must stay as it is, start a new one with [Override].
//
// The editor knows the syntax only. Load the text to learn whether its names make sense.
package treeedit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/yamldoc/yamledit"
)

// Editor makes edits of one loaded tree. It never changes, so each edit starts from that tree.
type Editor struct {
	loaded treefile.Loaded
	own    treefile.File
}

// New returns an editor that writes to a file: the loaded one, or an [Override] of it.
func New(loaded treefile.Loaded, own treefile.File) Editor { return Editor{loaded, own} }

// Override returns the text of a file that includes a tree's file, and so far changes nothing.
func Override(treeName, include string) []byte {
	d, _ := yamledit.Open("", []byte("# What differs from the included file.\nversion: 1\n"))
	_ = d.Insert(d.Root, 1, "name", yamledit.Text(treeName)) // Neither can fail in this text.
	_ = d.Insert(d.Root, 2, "include", yamledit.Text(include))
	return d.Text()
}

// Result is an edit.
type Result struct {
	// Text is the new text of the editor's own file.
	Text []byte
	// Node leads from the root of the new outline, child by child, to the node that was added or
	// changed, or to the parent of one that was removed. If that has merged with its parent, it leads one step too far.
	Node []int
}

// Position says where a node goes in relation to another.
type Position uint8

// The positions. Inside is after the last child.
const (
	Before Position = iota
	After
	Inside
)

// Add puts in a new node: a call, or a body key such as "select" with nothing under it yet.
func (e Editor) Add(text string, where Position, target *treefile.Outline) (Result, error) {
	return e.edit(placed(where, target), func(f *file) error { return f.insert(f.addressOf(target), where, newNode(text)) }, target)
}

// Remove takes out a node and all under it.
func (e Editor) Remove(node *treefile.Outline) (Result, error) {
	return e.edit(PathTo(node.Parent), func(f *file) error { return f.remove(f.addressOf(node), false) }, node)
}

// Move takes a node to another place, with its comments.
func (e Editor) Move(node *treefile.Outline, where Position, target *treefile.Outline) (Result, error) {
	for above := target; above != nil; above = above.Parent {
		if definitionOf(above.In) == definitionOf(node.In) && slices.Equal(above.Path, node.Path) {
			return Result{}, errors.New("a node cannot be moved into itself")
		}
	}
	return e.edit(afterRemoval(placed(where, target), PathTo(node)), func(f *file) error {
		return f.move(f.addressOf(node), where, f.addressOf(target))
	}, node, target)
}

// Wrap puts a node under a new composite, such as "succeed" or "select".
func (e Editor) Wrap(node *treefile.Outline, composite string) (Result, error) {
	if composite = strings.ToLower(strings.TrimSpace(composite)); !treefile.IsComposite(composite) {
		return Result{}, fmt.Errorf("%q holds no nodes; choose a key such as sequence, select or succeed", composite)
	}
	return e.edit(PathTo(node), func(f *file) error { return f.wrap(f.addressOf(node), composite) }, node)
}

// Unwrap puts a composite's children in its place. One with modifiers hands them to its only child.
func (e Editor) Unwrap(node *treefile.Outline) (Result, error) {
	return e.edit(PathTo(node), func(f *file) error { return f.unwrap(f.addressOf(node)) }, node)
}

// SetBody changes what a node does, and keeps its modifiers. A call takes the place of any children.
// A body key keeps them, or takes the present call as its child.
func (e Editor) SetBody(node *treefile.Outline, text string) (Result, error) {
	return e.edit(PathTo(node), func(f *file) error { return f.setBody(f.addressOf(node), strings.TrimSpace(text)) }, node)
}

// SetModifier gives a node a modifier such as "when", or with "" takes it away.
func (e Editor) SetModifier(node *treefile.Outline, key, text string) (Result, error) {
	if !slices.Contains(treefile.Modifiers(), key) {
		return Result{}, treefile.Unknown("modifier", key, treefile.Modifiers())
	}
	return e.edit(PathTo(node), func(f *file) error { return f.setModifier(f.addressOf(node), key, strings.TrimSpace(text)) }, node)
}

// edit brings the subtrees that hold some nodes into the own file, and then changes that.
func (e Editor) edit(result []int, change func(*file) error, nodes ...*treefile.Outline) (Result, error) {
	d, err := yamledit.Open(e.own.Name, e.own.Text)
	if err != nil {
		return Result{}, err
	}
	f := &file{Document: d, editor: e, names: map[definition]string{}}
	for _, node := range nodes {
		if err := f.adopt(node.In); err != nil {
			return Result{}, err
		}
	}
	if err := change(f); err != nil {
		return Result{}, err
	}
	return Result{f.Text(), result}, nil
}

// PathTo leads from the root of an outline to a node, child by child.
func PathTo(node *treefile.Outline) []int {
	if node == nil || node.Parent == nil {
		return nil
	}
	return append(PathTo(node.Parent), slices.Index(node.Parent.Children, node))
}

// placed is the path of a node that is put somewhere.
func placed(where Position, target *treefile.Outline) []int {
	path := PathTo(target)
	switch {
	case where == Inside:
		return append(path, len(target.Items))
	case len(target.Path) == 0: // The two become a list.
		return append(path, int(where))
	}
	path[len(path)-1] += int(where)
	return path
}

// afterRemoval is what becomes of a path when the node at another is taken out.
func afterRemoval(path, removed []int) []int {
	path = slices.Clone(path)
	if last := len(removed) - 1; last >= 0 && last < len(path) && slices.Equal(path[:last], removed[:last]) && removed[last] < path[last] {
		path[last]--
	}
	return path
}
