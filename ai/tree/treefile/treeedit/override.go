package treeedit

import (
	"fmt"

	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/yamledit"
)

// file is the editor's own file during one edit.
type file struct {
	*yamledit.Document
	editor Editor
	// names holds what each definition that has been copied in is called here.
	names map[definition]string
}

type definition struct{ file, name string }

func definitionOf(s *treefile.Subtree) definition { return definition{s.File, s.Name} }

// addressOf returns where an adopted node is.
func (f *file) addressOf(node *treefile.Outline) address {
	if name, copied := f.names[definitionOf(node.In)]; copied {
		return address{name, node.Path}
	}
	return address{node.In.Name, node.Path}
}

// adopt makes sure that the tree runs a subtree from the own file. Mostly a copy of the same
// name does it. If its callers would not take that for a replacement, they are adopted too.
func (f *file) adopt(s *treefile.Subtree) error {
	if f.owns(s) {
		return nil
	}
	var callers []*treefile.Subtree
	if s.Replaced || s.IsWord {
		callers = callersOf(s)
	}
	for _, caller := range callers {
		if err := f.adopt(caller); err != nil {
			return err
		}
	}
	if f.owns(s) { // It came with its caller.
		return nil
	}
	if err := f.copyIn(s); err != nil {
		return err
	}
	for _, caller := range callers {
		if err := f.redirect(caller, s); err != nil {
			return err
		}
	}
	return nil
}

func (f *file) owns(s *treefile.Subtree) bool {
	_, copied := f.names[definitionOf(s)]
	return copied || s.File == f.editor.own.Name
}

// callersOf lists the subtrees anywhere in the outline that call a definition.
func callersOf(s *treefile.Subtree) (callers []*treefile.Subtree) {
	root := s.Body
	for root.Parent != nil {
		root = root.Parent
	}
	root.Walk(func(o *treefile.Outline) {
		if o.Parent != nil && o == o.In.Body && definitionOf(o.In) == definitionOf(s) {
			callers = append(callers, o.Parent.In)
		}
	})
	return callers
}

// copyIn copies a definition, under another name if a later one has its own.
// Any earlier one of its name that it builds on comes with it.
func (f *file) copyIn(s *treefile.Subtree) error {
	from, err := yamledit.Open(s.File, f.editor.loaded.Text(s.File))
	if err != nil {
		return err
	}
	original, err := find(from, address{subtree: s.Name})
	if err != nil {
		return err
	}
	body, name := from.WithComments(from.Copy(original.span), original.in, original.index, 1), s.Name
	if s.Replaced {
		name = f.freeName(name)
	}
	if err := f.define(name, renamed(s.Key, name), body); err != nil {
		return err
	}
	f.names[definitionOf(s)] = name
	for _, called := range subtreesCalledIn(s) {
		if called.Name == s.Name {
			if err := f.copyIn(called); err != nil {
				return err
			}
			return f.redirect(s, called)
		}
	}
	return nil
}

// redirect has all the calls of a definition in an adopted one name its copy.
func (f *file) redirect(caller, copied *treefile.Subtree) error {
	name := f.names[definitionOf(copied)]
	for _, called := range subtreesCalledIn(caller) {
		call := called.Body.Parent
		if definitionOf(called) != definitionOf(copied) || name == copied.Name {
			continue
		}
		if nameIn(call.Call) != copied.Name {
			return fmt.Errorf("%s is passed to %s by a name that a copy cannot have; change it in %s", copied.Name, nameIn(call.Call), copied.File)
		}
		if err := f.setBody(f.addressOf(call), renamed(call.Call, name)); err != nil {
			return err
		}
	}
	return nil
}

func subtreesCalledIn(s *treefile.Subtree) (called []*treefile.Subtree) {
	s.Body.Walk(func(o *treefile.Outline) {
		if o.In != s && o.Parent.In == s {
			called = append(called, o.In)
		}
	})
	return called
}

// freeName returns a name that nothing has, such as "duty_2".
func (f *file) freeName(name string) string {
	taken := map[string]bool{}
	for _, word := range f.editor.loaded.Words() {
		taken[word.Name] = true
	}
	for _, given := range f.names {
		taken[given] = true
	}
	for n := 2; ; n++ {
		if free := fmt.Sprintf("%s_%d", name, n); !taken[free] {
			return free
		}
	}
}

// define adds a subtree after the others or, if it has no name, the tree.
func (f *file) define(name, key string, body yamledit.Value) error {
	end, first := len(f.Root.Entries), yamledit.Map(yamledit.Pair{Key: key, Value: body})
	switch section := yamledit.Find(f.Root, "subtrees"); {
	case name == "":
		return f.Insert(f.Root, end, "tree", body)
	case section < 0:
		return f.Insert(f.Root, end, "subtrees", first)
	case f.Root.Entries[section].Value.Kind == yamldoc.Empty:
		return f.Replace(f.Root, section, 1, first)
	default:
		others := f.Root.Entries[section].Value
		return f.Insert(others, len(others.Entries), key, body)
	}
}
