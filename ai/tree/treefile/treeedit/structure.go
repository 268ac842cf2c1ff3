package treeedit

import (
	"errors"
	"slices"
	"strings"

	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/yamldoc/yamledit"
)

func pair(key string, v yamledit.Value) yamledit.Pair { return yamledit.Pair{Key: key, Value: v} }

// newNode is a call, or an empty composite.
func newNode(text string) yamledit.Value {
	text = strings.TrimSpace(text)
	if key := strings.ToLower(text); treefile.IsComposite(key) {
		return yamledit.Map(pair(key, yamledit.List()))
	}
	return yamledit.Text(text)
}

// value returns a node as it is written.
func (f *file) value(s slot) yamledit.Value {
	if s.count > 1 {
		return yamledit.Text(s.Call)
	}
	return f.Copy(s.span)
}

func (f *file) replace(s slot, v yamledit.Value) error { return f.Replace(s.in, s.index, s.count, v) }

func (f *file) insert(target address, where Position, v yamledit.Value) error {
	s, err := find(f.Document, target)
	switch {
	case err != nil:
		return err
	case where == Inside:
		return f.appendChild(target, s, v)
	case s.inList():
		return f.Insert(s.in, s.index+int(where)*s.count, "", v)
	case where == Before:
		return f.replace(s, yamledit.List(v, f.value(s)))
	}
	return f.replace(s, yamledit.List(f.value(s), v))
}

func (f *file) appendChild(parent address, s slot, v yamledit.Value) error {
	switch {
	case s.isTangled():
		return yamledit.ErrTangled
	case s.Call != "":
		return errors.New(nameIn(s.Call) + " holds no nodes; put this before or after it, or wrap it first")
	case s.Composite == "":
		return f.Insert(s.span, len(s.span.Entries), "do", yamledit.List(v))
	case len(s.Items) == 0:
		return f.replace(s.holder(), yamledit.List(v))
	}
	return f.insert(parent.child(len(s.Items)-1), After, v)
}

// remove takes a node out. If it is being moved, the comments above go with it.
func (f *file) remove(a address, moving bool) error {
	if len(a.path) == 0 {
		return errors.New("this is all of its subtree, which cannot be empty; change it, or act on the call above it")
	}
	s, err := find(f.Document, a)
	if err != nil {
		return err
	}
	if !s.inList() || s.count == len(s.in.Entries) && !s.in.Bracketed {
		return f.empty(a, moving)
	}
	if moving {
		return f.Cut(s.in, s.index, s.count)
	}
	return f.Remove(s.in, s.index, s.count)
}

// empty removes an only child, and leaves an empty list. A stand-in keeps the place meanwhile, so that the child's comments go with it.
func (f *file) empty(only address, moving bool) error {
	if err := f.insert(only, After, yamledit.List()); err != nil {
		return err
	}
	if err := f.remove(only, moving); err != nil {
		return err
	}
	parent, err := find(f.Document, only.parent())
	if err != nil {
		return err
	}
	return f.replace(parent.holder(), yamledit.List())
}

func (f *file) move(node address, where Position, target address) error {
	s, err := find(f.Document, node)
	if err != nil {
		return err
	}
	v := f.value(s)
	if s.inList() {
		v = f.WithComments(v, s.in, s.index, s.count)
	}
	if err := f.remove(node, true); err != nil {
		return err
	}
	if target.subtree == node.subtree {
		target.path = afterRemoval(target.path, node.path)
	}
	return f.insert(target, where, v)
}

func (f *file) wrap(a address, composite string) error {
	s, err := find(f.Document, a)
	if err != nil {
		return err
	}
	return f.replace(s, yamledit.Map(pair(composite, under(composite, f.value(s)))))
}

// under writes the only child of a composite. It gets a list if more are likely to join it, or if it is one.
func under(composite string, child yamledit.Value) yamledit.Value {
	if slices.Contains([]string{"forever", "invert", "succeed", "commit"}, composite) && !child.IsList() {
		return child
	}
	return yamledit.List(child)
}

func (f *file) unwrap(a address) error {
	s, err := find(f.Document, a)
	switch {
	case err != nil:
		return err
	case s.isTangled():
		return yamledit.ErrTangled
	case len(s.Items) == 0:
		return errors.New("this holds no nodes to take its place")
	case len(s.Modifiers) > 0 && len(s.Items) > 1:
		return errors.New("its " + s.Modifiers[0].Key + " cannot go to several nodes; clear that first")
	case len(a.path) == 0 && len(s.Items) > 1:
		return errors.New("a subtree needs one node at its top, and this holds several")
	}
	for i := len(s.Items) - 1; i > 0; i-- {
		if err := f.move(a.child(i), After, a); err != nil {
			return err
		}
	}
	return f.replaceByChild(a)
}

// replaceByChild puts a composite's only child in its place, under any modifiers.
func (f *file) replaceByChild(a address) error {
	s, err := find(f.Document, a)
	child, errOfChild := find(f.Document, a.child(0))
	if err = errors.Join(err, errOfChild); err != nil {
		return yamledit.ErrTangled
	}
	v := f.value(child)
	if len(s.Modifiers) > 0 {
		return f.replaceBody(a, "do", v)
	}
	if !s.inList() && len(a.path) > 0 && v.IsList() { // Alone under a key, it would give its items to that.
		v = yamledit.List(v)
	}
	return f.replace(s, v)
}

// replaceBody gives a node that is a map another body.
func (f *file) replaceBody(a address, key string, v yamledit.Value) error {
	s, err := find(f.Document, a)
	if err != nil {
		return err
	}
	index := s.body()
	if index < 0 {
		return f.Insert(s.span, len(s.span.Entries), key, v)
	}
	if err := f.Replace(s.span, index, 1, v); err != nil || s.Key == key {
		return err
	}
	if s, err = find(f.Document, a); err != nil {
		return err
	}
	return f.Rename(s.span, index, key)
}
