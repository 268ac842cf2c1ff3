package treefile

import (
	"cmp"
	"maps"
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
	Polled []Polled
}

// Polled is a use of a polled condition.
type Polled struct {
	Name, File string
	Line       int
}

// Load builds the tree in a file's UTF-8 text. open may be nil if nothing is to
// be included. An error is a [*yamldoc.Error] with the file and line.
func (r *Registry) Load(file string, text []byte, open Opener) (Loaded, error) {
	lib := &library{
		registry: r, open: open, bytes: len(text), seen: survey{},
		reading: map[string]bool{}, subtrees: map[string]source{}, conditions: map[string]source{},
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
	if err := c.checkUnused(); err != nil {
		return Loaded{}, err
	}
	built, err := tree.Build(nameOf(file, doc), root.value)
	if err != nil {
		return Loaded{}, locate(err, lib.root.file, lib.root.Line)
	}
	return Loaded{built, polledIn(root)}, nil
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

// checkUnused finds the mistakes in definitions that the tree does not use.
func (c *compiler) checkUnused() error {
	c.checking = true
	for _, name := range slices.Sorted(maps.Keys(c.conditions)) {
		if _, err := c.condition(c.conditions[name]); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.subtrees)) {
		if _, err := c.node(c.subtrees[name]); err != nil {
			return err
		}
	}
	return nil
}
