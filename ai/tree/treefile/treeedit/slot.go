package treeedit

import (
	"slices"
	"strings"

	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/yamledit"
)

// address names a node in a file. Unlike a [slot], it outlasts edits elsewhere.
type address struct {
	// subtree is "" for the file's tree.
	subtree string
	path    []int
}

func (a address) child(index int) address {
	return address{a.subtree, append(slices.Clip(a.path), index)}
}

func (a address) parent() address { return address{a.subtree, a.path[:len(a.path)-1]} }

// slot is where a node is written: as some entries of a list, or as the value of a key.
type slot struct {
	in           *yamldoc.Span
	index, count int
	// span is that of the first entry, which is all of the node unless YAML split it at its commas.
	span *yamldoc.Span
	treefile.Syntax
}

func slotAt(in *yamldoc.Span, index int) slot {
	span := in.Entries[index].Value
	return slot{in, index, 1, span, treefile.SyntaxOf(span.Node)}
}

// inList reports whether the node can have siblings as it is written.
func (s slot) inList() bool { return s.in.Kind == yamldoc.List }

// body returns the index of the body's key, or -1.
func (s slot) body() int { return yamledit.Find(s.span, s.Key) }

// holder returns what holds a composite's children: a list, or the only child.
func (s slot) holder() slot {
	if s.Key == "" {
		return s
	}
	return slotAt(s.span, s.body())
}

// find returns the slot of a node.
func find(d *yamledit.Document, a address) (slot, error) {
	in, index := d.Root, yamledit.Find(d.Root, "tree")
	if a.subtree != "" {
		in, index = findSubtree(d, a.subtree)
	}
	if index < 0 {
		return slot{}, yamledit.ErrTangled
	}
	s := slotAt(in, index)
	for _, child := range a.path {
		if s.isTangled() || child >= len(s.Items) {
			return slot{}, yamledit.ErrTangled
		}
		item := s.Items[child]
		if s = s.holder(); s.span.Alias {
			return slot{}, yamledit.ErrTangled
		} else if s.span.Kind == yamldoc.List {
			s = slot{s.span, item.First, item.Count, s.span.Entries[item.First].Value, treefile.SyntaxOf(item.Node)}
		}
	}
	return s, nil
}

// isTangled reports whether any of a node's keys are written elsewhere.
func (s slot) isTangled() bool {
	return s.span.Alias && s.span.Kind != yamldoc.Scalar || yamledit.Find(s.span, "<<") >= 0
}

// findSubtree returns a file's subtrees, which may be nil, and the index of one among them or -1.
func findSubtree(d *yamledit.Document, name string) (*yamldoc.Span, int) {
	section := yamledit.Find(d.Root, "subtrees")
	if section < 0 {
		return nil, -1
	}
	in := d.Root.Entries[section].Value
	return in, slices.IndexFunc(in.Entries, func(e yamldoc.Entry) bool { return nameIn(e.Key.Text) == name })
}

// nameIn returns the name in a call or in the key of a definition, in lower case.
func nameIn(call string) string {
	name, _, _ := strings.Cut(call, "(")
	return strings.ToLower(strings.TrimSpace(name))
}

// renamed is a call or the key of a definition with another name.
func renamed(call, name string) string {
	if bracket := strings.IndexByte(call, '('); bracket >= 0 {
		return name + call[bracket:]
	}
	return name
}
