package treefile

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"tiptoe/ai/query"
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
	// Definitions are the subtrees, conditions, facts and queries in force, by file and line.
	Definitions []Definition
	// Replacements are those of them that included files use in place of their own.
	Replacements []Replacement
	// Facts are the facts in force, as they were declared. See [Loaded.With].
	Facts []Fact
	// Messages are those that the tree sends or waits for.
	Messages []Message
	// Names are the tasks, acts and subtrees that the tree holds or can plug in.
	Names tree.Names

	file   string
	loader *loader
}

// Polled is a use of a polled condition, or a loop that goes round on every tick.
type Polled struct {
	Name, File string
	Line       int
	// Loop is set for a "forever" that holds only acts and checks.
	Loop bool
}

// Load builds the tree in a file's UTF-8 text. open may be nil if nothing is to
// be included. An error is a [*yamldoc.Error] with the file and line, or up to
// twenty of them joined.
func (r *Registry) Load(file string, text []byte, open Opener) (Loaded, error) {
	lib, doc, err := readLibrary(&r.game, file, text, open)
	if err != nil {
		var found mistakes
		_ = found.note(err, site{fileScope(file), 1})
		return Loaded{}, found.joined()
	}
	l := newLoader(r, lib)
	root, polled := compile(l)
	if len(l.found) == 0 { // A mistake may hide the use of a name.
		l.sockets.checkFilled()
		for _, sort := range []string{conditionSort, subtreeSort, querySort} {
			checkOverrides(l, file, sort)
		}
	}
	if err := l.joined(); err != nil {
		return Loaded{}, err
	}
	built, err := tree.Build(nameOf(file, doc), root)
	if err != nil {
		return Loaded{}, lib.root.site().blame(err)
	}
	loaded := Loaded{
		Tree: built, Polled: sortPolled(polled), Definitions: l.inForce(), Replacements: l.replacements, Messages: l.messages,
		Names: tree.NamesIn(append(l.sockets.trees(), built)...), file: file, loader: l,
	}
	for _, d := range l.all {
		if d.fact != nil && (l.latest(d) || d.used) {
			loaded.Facts = append(loaded.Facts, *d.fact)
		}
	}
	return loaded, nil
}

// compile goes through all that a tree's files hold, and notes what is wrong.
func compile(l *loader) (tree.Node, []Polled) {
	counts := map[string]int{}
	for _, d := range l.all {
		if counts[d.sort]++; (d.sort == factSort || d.sort == querySort) && counts[d.sort] > maxFacts {
			_ = l.note(pastLimit(maxFacts, "facts or queries"), d.nameSite())
		}
		if d.sort == factSort && !l.stopped {
			_ = l.note(factCompiler{l, d}.declare(), d.nameSite())
		}
	}
	root, _ := l.nodes.node(l.root) // It notes its own mistakes.
	if l.top = root.written; root.modifier == retryKey {
		_ = l.note(root.checkParent("tree"), l.root.site())
	}
	polled := slices.Concat(root.under("tree").polled, l.sockets.buildPlugs())
	for _, need := range root.needs {
		l.warnings = append(l.warnings, need.warning())
	}
	l.warnOfUnrunQueries()
	l.replacements = l.findReplacements()
	checkDefinitions(l)
	return root.value, polled
}

func nameOf(file string, doc *yamldoc.Node) string {
	if name := doc.Get("name"); name != nil {
		return yamldoc.Clip(name.Text)
	}
	name, _, _ := strings.Cut(path.Base(strings.ReplaceAll(file, `\`, "/")), ".")
	return name
}

func sortPolled(polled []Polled) []Polled {
	slices.SortFunc(polled, func(a, b Polled) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Name, b.Name))
	})
	return slices.Compact(polled)
}

// Query returns the query that a name means in the loaded file, if the files define it.
func (l Loaded) Query(name string) (*query.Key, bool) {
	if d := l.loader.find(querySort, strings.ToLower(name), fileScope(l.file), false); d != nil && d.query != nil {
		return d.query.key, true
	}
	return nil, false
}

// Condition compiles text such as "laps == 3" with the names of the loaded file.
// file and line say where the text comes from, for its mistakes. The registry
// must [Registry.Serve] a game.
func (l Loaded) Condition(text, file string, line int) (*tree.Probe, error) {
	c := l.loader
	c.mistakes, c.pieces = mistakes{}, 0
	at := site{&scope{file: file, view: l.file}, line}
	d, err := c.conditions.text(argument{text: text, at: at})
	_ = c.note(err, at)
	c.sockets.checkFilled()
	maps.DeleteFunc(c.sockets.own, func(_ string, s *ownSocket) bool { return !s.filled })
	if err := c.joined(); err != nil {
		return nil, err
	}
	probe, err := tree.NewProbe(c.game.Trees, d.value)
	return probe, at.blame(err)
}
