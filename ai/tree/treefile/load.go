package treefile

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

// Loaded is a tree read from a file.
type Loaded struct {
	Tree *tree.Tree
	// Polled are the conditions that keep the tree awake while they are being
	// checked, by file and line. One that is asked only in passing is left out.
	// With them are the loops that can never wait.
	Polled []Polled
	// Definitions are the subtrees and named conditions in force, by file and line.
	Definitions []Definition
}

// Polled is a use of a polled condition, or a loop that goes round on every tick.
type Polled struct {
	Name, File string
	Line       int
	// Loop is set for a "forever" that holds only acts and checks.
	Loop bool
}

// Load builds the tree in a file's UTF-8 text. open may be nil if nothing is to
// be included. An error is a [*yamldoc.Error] with the file and line.
func (r *Registry) Load(file string, text []byte, open Opener) (Loaded, error) {
	lib := &library{
		registry: r, open: open, bytes: len(text), seen: survey{},
		reading: map[string]bool{}, subtrees: map[string]named{}, conditions: map[string]named{},
	}
	doc, err := lib.read(file, text)
	if err != nil {
		return Loaded{}, err
	}
	if lib.root.Node == nil {
		return Loaded{}, &yamldoc.Error{File: file, Line: doc.Line, Cause: "the file has no tree", Remedy: `add a "tree:" key, or include a file that has one`}
	}
	c := &compiler{library: lib, nodes: memo[tree.Node]{}, decorators: memo[tree.Decorator]{}}
	root, err := c.node(lib.root)
	if err != nil {
		return Loaded{}, err
	}
	definitions, err := c.checkDefinitions(file)
	if err != nil {
		return Loaded{}, err
	}
	built, err := tree.Build(nameOf(file, doc), root.value)
	if err != nil {
		return Loaded{}, locate(err, lib.root.file, lib.root.Line)
	}
	return Loaded{built, polledIn(root), definitions}, nil
}

func nameOf(file string, doc *yamldoc.Node) string {
	if name := doc.Get("name"); name != nil {
		return yamldoc.Clip(name.Text)
	}
	name, _, _ := strings.Cut(path.Base(strings.ReplaceAll(file, `\`, "/")), ".")
	return name
}

func polledIn(root piece[tree.Node]) []Polled {
	polled := root.under("tree").polled
	slices.SortFunc(polled, func(a, b Polled) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Name, b.Name))
	})
	return slices.Compact(polled)
}
