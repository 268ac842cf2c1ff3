package treefile

import (
	"slices"
	"strings"

	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

// Outline is a node of a loaded tree as its file writes it, with every use of a subtree expanded.
type Outline struct {
	Syntax
	// Origin is among the [tree.NodeActivity.Origins] of the node that runs it.
	*tree.Origin
	Parent *Outline
	// Children are a composite's. Under a call they are the body of its subtree, and under a socket the
	// bodies of those that the files plug into it.
	Children []*Outline
	// In is the definition whose text holds the node, and Path leads from its body to the node, by [Syntax.Items].
	In   *Subtree
	Path []int
}

// Subtree is one use of a subtree's definition, or the "tree" of a file, which has no name.
type Subtree struct {
	// Key is the name and the parameters as they are written.
	Name, Key, File string
	// Replaced says that a later definition has its name, as when that one calls it. IsWord says that it
	// is the prelude's, so that a replacement holds only in the files that see that.
	Replaced, IsWord bool
	Body             *Outline
}

// written is a piece of YAML that was compiled into a node. Uses of one subtree share theirs.
type written struct {
	tree.Origin
	yaml  *yamldoc.Node
	in    *definition
	parts []*written
}

// outliner notes which pieces of YAML are compiled within which.
type outliner struct {
	// current is the one being compiled, and top the root.
	current, top *written
}

// within runs a compilation, and notes the nodes that it compiles as the parts of a piece.
func (o *outliner) within(w *written, compile func() (node, error)) (node, error) {
	outer := o.current
	o.current = w
	defer func() { o.current = outer }()
	return compile()
}

// Outline returns the tree as its files write it.
func (l Loaded) Outline() *Outline {
	return (&outlineBuilder{loader: l.loader}).body(l.loader.top, nil)
}

type outlineBuilder struct {
	*loader
	count int
}

// body outlines a definition, under the call of it.
func (b *outlineBuilder) body(w *written, call *Outline) *Outline {
	in := &Subtree{File: w.File}
	if d := w.in; d != nil {
		in.Name, in.Key, in.Replaced, in.IsWord = d.name, d.key, !b.latest(d), b.countsAsWord(d)
	}
	in.Body = b.node(w, call, in, nil)
	return in.Body
}

func (b *outlineBuilder) node(w *written, parent *Outline, in *Subtree, path []int) *Outline {
	o := &Outline{Syntax: SyntaxOf(w.yaml), Origin: &w.Origin, Parent: parent, In: in, Path: path}
	b.count++
	parts := w.parts
	switch {
	case o.Composite != "":
		for i, part := range parts {
			o.Children = append(o.Children, b.node(part, o, in, append(slices.Clip(path), i)))
		}
		return o
	case o.Key == "do":
		parts = parts[0].parts
	}
	if len(parts) == 0 {
		parts = b.plugged(o)
	}
	for _, part := range parts {
		o.Children = append(o.Children, b.body(part, o))
	}
	return o
}

// plugged returns the subtrees that the files plug into a node, if it is a socket. One that is
// open above it is left out, and so are all once the outline is as large as a tree may be.
func (b *outlineBuilder) plugged(o *Outline) (bodies []*written) {
	use, err := parseCall(o.Call, site{})
	if err != nil || use.name != "socket" || len(use.arguments) != 1 || b.count > tree.MaxNodes {
		return nil
	}
	for _, p := range b.sockets.plugs {
		if p.tree != nil && strings.EqualFold(p.socket, use.arguments[0].text) {
			for _, body := range p.written.parts {
				if !slices.Contains(bodies, body) && !o.isUnder(&body.Origin) {
					bodies = append(bodies, body)
				}
			}
		}
	}
	return bodies
}

func (o *Outline) isUnder(origin *tree.Origin) bool {
	return o != nil && (o.Origin == origin || o.Parent.isUnder(origin))
}

// Walk visits a node and all under it, parent first.
func (o *Outline) Walk(visit func(*Outline)) {
	visit(o)
	for _, child := range o.Children {
		child.Walk(visit)
	}
}

// File returns the file that was loaded.
func (l Loaded) File() File { return File{l.file, l.loader.texts[l.file]} }

// Opener returns the one that it was loaded with, for loading it again.
func (l Loaded) Opener() Opener { return l.loader.open }

// Text returns the text of that file or of one that it includes. Only read it.
func (l Loaded) Text(file string) []byte { return l.loader.texts[file] }

// Words lists all that the loaded file may say: its files' definitions, the registry's entries,
// the level's names, and the keys of a node. The sorts of the last two are "name", "composite" and "modifier".
func (l Loaded) Words() (words []Entry) {
	for _, d := range l.loader.all {
		if l.loader.latest(d) {
			e := Entry{Sort: d.sort, Name: d.name, Params: d.params}
			if about := d.Get("about"); about != nil {
				e.Doc = about.Text
			}
			words = append(words, e)
		}
	}
	words = append(words, l.loader.registry.Entries()...)
	if level := l.loader.game.Level; level != nil {
		for _, name := range level.Names() {
			words = append(words, Entry{Sort: "name", Name: name})
		}
	}
	for _, k := range bodyKeys {
		words = append(words, Entry{Sort: "composite", Name: k.name, Doc: k.doc})
	}
	for _, k := range modifierKeys {
		words = append(words, Entry{Sort: "modifier", Name: k.name, Doc: k.doc})
	}
	return words
}
