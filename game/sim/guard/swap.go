package guard

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree/treefile"
	"tiptoe/levels"
)

// TreeUsers names the guards who are to run a tree file, or for "" that of their kind.
type TreeUsers struct {
	Tree   string `json:"tree"`
	Guards []int  `json:"guards"`
}

// SwapTrees replaces the level's tree files and gives some guards others. It starts afresh those and all whose
// files have changed, and returns what the former had before. If any tree is broken, nothing changes.
func (g *Garrison) SwapTrees(own []levels.TreeFile, users []TreeUsers) (before []TreeUsers, _ error) {
	given := map[fact.ID]string{}
	for _, group := range users {
		for _, number := range group.Guards {
			id, found := g.ByNumber(number)
			if !found {
				return nil, fmt.Errorf("there is no guard %d", number)
			}
			given[id] = group.Tree
		}
	}
	specs := g.Specs()
	for i, id := range slices.Collect(g.All()) {
		if name, changes := given[id]; changes {
			before, specs[i].Tree = withUser(before, specs[i].Tree, g.Number(id)), name
		}
	}
	next := g.library.with(own)
	if err := errors.Join(next.mistakes(specs)...); err != nil {
		return nil, err
	}
	g.library = next
	for id := range g.All() {
		name, changes := given[id]
		if changes {
			spec := *g.record(id).spec
			spec.Tree = name
			g.edit(id).spec = &spec
		}
		if changes || g.sys.Trees.TreeOf(id) != next.behaviourOf(g.record(id).spec).Tree {
			g.attach(id)
		}
	}
	return before, nil
}

// source is a file that a tree was built from, and how it was asked for.
type source struct {
	from, name string
	treefile.File
}

// noting returns an opener that notes the behaviour's sources.
func (b *behaviour) noting(open treefile.Opener) treefile.Opener {
	return func(from, name string) (string, []byte, error) {
		file, text, err := open(from, name)
		b.sources = append(b.sources, source{from, name, treefile.File{Name: file, Text: text}})
		return file, text, err
	}
}

// differs reports whether the library has another file or text in the place of a source.
func (l *Library) differs(s source) bool {
	file, text, err := l.open(s.from, s.name)
	return err != nil || file != s.Name || !bytes.Equal(text, s.Text)
}

// with returns a library with other files of the level's. A tree whose files are the same stays the very one that guards are running.
func (l *Library) with(own []levels.TreeFile) *Library {
	next := &Library{words: l.words, own: slices.Clone(own), shipped: l.shipped, byFile: map[string]*behaviour{}}
	for i, f := range own { // A replay has no paths, so another way to write one must not count as a change.
		if at := slices.IndexFunc(l.own, func(old levels.TreeFile) bool { return old.Name == f.Name }); at >= 0 {
			next.own[i].Path = l.own[at].Path
		}
	}
	for _, loaded := range l.loaded {
		for name, b := range l.byFile {
			if b.Tree == loaded.Tree && !slices.ContainsFunc(b.sources, next.differs) {
				kept := *b
				kept.settings = map[string]treefile.Assignments{}
				next.byFile[name], next.loaded = &kept, append(next.loaded, loaded)
			}
		}
	}
	return next
}

func withUser(users []TreeUsers, tree string, number int) []TreeUsers {
	at := slices.IndexFunc(users, func(group TreeUsers) bool { return group.Tree == tree })
	if at < 0 {
		return append(users, TreeUsers{tree, []int{number}})
	}
	users[at].Guards = append(users[at].Guards, number)
	return users
}

// ShippedName returns the name by which a level knows one of the game's files, given that which trees know it by.
func (*Library) ShippedName(file string) (string, bool) {
	return strings.CutPrefix(file, shippedFolder)
}
