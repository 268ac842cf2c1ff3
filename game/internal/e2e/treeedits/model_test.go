package treeedits

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/treefile/treeedit"
)

// node is what the user sees of a node. Edits of it say what an edit of the text must come to.
type node struct {
	modifiers       map[string]string
	composite, call string
	children        []*node
	// bodies are those of the subtrees that it calls. All calls of a subtree share one.
	bodies []*node
	parent *node
}

// model holds the node for each node of an outline.
type model map[*treefile.Outline]*node

func modelOf(root *treefile.Outline) model {
	m, written := model{}, map[string]*node{}
	root.Walk(func(o *treefile.Outline) {
		place := fmt.Sprint(o.In.File, o.In.Name, o.Path)
		n, known := written[place]
		if !known {
			n = &node{modifiers: map[string]string{}, composite: o.Composite, call: o.Call}
			for _, modifier := range o.Modifiers {
				n.modifiers[modifier.Key] = modifier.Text
			}
			if len(o.Path) > 0 {
				m[o.Parent].adopt(len(m[o.Parent].children), n)
			}
		}
		if caller := m[o.Parent]; caller != nil && len(o.Path) == 0 && !isParameter(o.Parent) && !slices.Contains(caller.bodies, n) {
			caller.bodies = append(caller.bodies, n)
		}
		m[o], written[place] = n, n
	})
	return m
}

// isParameter reports whether a node stands for an argument, and so for something else in each call.
func isParameter(o *treefile.Outline) bool {
	return slices.Contains(strings.FieldsFunc(o.In.Key, func(r rune) bool { return strings.ContainsRune("(), =", r) })[min(1, len(o.In.Key)):], o.Call)
}

func (n *node) adopt(index int, children ...*node) {
	n.children = slices.Insert(n.children, index, children...)
	for _, child := range children {
		child.parent = n
	}
}

func (n *node) remove() (index int) {
	index = slices.Index(n.parent.children, n)
	n.parent.children = slices.Delete(n.parent.children, index, index+1)
	return index
}

// wrap turns the node into a composite, and returns what it was.
func (n *node) wrap(composite string) *node {
	inner := &node{modifiers: n.modifiers, composite: n.composite, call: n.call, bodies: n.bodies}
	inner.adopt(0, n.children...)
	*n = node{modifiers: map[string]string{}, composite: composite, parent: n.parent}
	n.adopt(0, inner)
	return inner
}

func (n *node) insert(where treeedit.Position, added *node) {
	switch {
	case where == treeedit.Inside:
		if n.composite == "" {
			n.composite = "sequence"
		}
		n.adopt(len(n.children), added)
	case n.parent == nil:
		n.wrap("sequence").insert(where, added)
	default:
		n.parent.adopt(slices.Index(n.parent.children, n)+int(where), added)
	}
}

func (n *node) unwrap() {
	switch only := n.children[0]; {
	case len(n.modifiers) > 0 && len(only.modifiers) == 0 && only.composite == "sequence":
		n.composite, n.children = "sequence", only.children
	case len(n.modifiers) > 0:
		n.composite = "sequence"
	case n.parent == nil:
		*n = *only
	default:
		n.parent.adopt(n.remove(), n.children...)
	}
}

func (n *node) setBody(text string) {
	switch {
	case !treefile.IsComposite(text):
		n.composite, n.call, n.children, n.bodies = "", text, nil, nil
	case n.call != "":
		n.composite, n.call, n.bodies, n.children = text, "", nil, []*node{{call: n.call, bodies: n.bodies}}
	default:
		n.composite = text
	}
}

// copySuffix is what a copy of a subtree gets if its name is taken.
var copySuffix = regexp.MustCompile(`^(\w+?)(_\d+)+\b`)

// String is the whole tree, a node a line. A sequence of one plain call is that call, as "do" is.
func (n *node) String() string {
	var text strings.Builder
	n.write(&text, 0)
	return text.String()
}

func (n *node) write(text *strings.Builder, depth int) {
	body := n
	for body.composite == "sequence" && len(body.children) == 1 && len(body.children[0].modifiers) == 0 && body.children[0].isCall() {
		body = body.children[0]
	}
	text.WriteString(strings.Repeat("  ", depth) + body.composite + copySuffix.ReplaceAllString(body.call, "$1"))
	for _, key := range slices.Sorted(maps.Keys(n.modifiers)) {
		text.WriteString(" " + key + "=" + n.modifiers[key])
	}
	text.WriteString("\n")
	for _, child := range slices.Concat(body.children, body.bodies) {
		child.write(text, depth+1)
	}
}

func (n *node) isCall() bool {
	return n.call != "" || n.composite == "sequence" && len(n.children) == 1 && len(n.children[0].modifiers) == 0 && n.children[0].isCall()
}
