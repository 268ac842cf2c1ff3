package editor

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/treefile/treeedit"
	"tiptoe/game/overlay/treeview"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// Trees is the [treeview.Host] of a level. Its edits share the sandbox's undo and its draft.
type Trees struct {
	tab *Tab
	// try makes a change so that one in the past leaves a ghost.
	try  func(change func() error) error
	name func(thing fact.ID) string
	// inPlace reports whether the level's files are on the disk, to be saved where they are.
	inPlace func() bool

	// stored holds the level's tree files as they were last read or saved in place, and copied as they were last saved with the level.
	stored, copied []levels.TreeFile
	// delivered is what the last save of a copy wrote.
	delivered []File
}

// Trees returns the host for the tree editor. Name says what a thing is called, and inPlace whether the level is a file on the disk.
func (t *Tab) Trees(name func(thing fact.ID) string, inPlace func() bool) *Trees {
	t.trees.name, t.trees.inPlace = name, inPlace
	return &t.trees
}

func (t *Trees) match() *sim.Match { return t.tab.editor.match }

// Systems implements [treeview.Host].
func (t *Trees) Systems() *ai.Systems { return t.match().Systems.Systems }

// Name implements [treeview.Host].
func (t *Trees) Name(thing fact.ID) string { return t.name(thing) }

// Loaded implements [treeview.Host].
func (t *Trees) Loaded(agent fact.ID) (treefile.Loaded, bool) {
	guards := t.match().Guards
	if id, _ := guards.ByNumber(guards.Number(agent)); id != agent || id.IsZero() {
		return treefile.Loaded{}, false
	}
	spec, _ := guards.Spec(guards.Number(agent))
	return guards.Library().TreeOf(&spec), true
}

// Warnings implements [treeview.Host].
func (t *Trees) Warnings() []treefile.Warning {
	return treefile.Warnings(t.match().Guards.Library().Loaded()...)
}

// OwnFile implements [treeview.Host]. One of the game's files gets an override, such as guard-edited.tree.yaml.
func (t *Trees) OwnFile(agent fact.ID) treefile.File {
	loaded, _ := t.Loaded(agent)
	library := t.match().Guards.Library()
	shipped, isShipped := library.ShippedName(loaded.File().Name)
	if !isShipped {
		return loaded.File()
	}
	taken := func(name string) bool {
		return slices.ContainsFunc(library.Files(), func(f levels.TreeFile) bool { return strings.EqualFold(f.Name, name) })
	}
	stem, ending, _ := strings.Cut(shipped, ".")
	if taken(shipped) { // Beside that file, its name would not mean the game's.
		stem = path.Join("edited", stem)
	}
	name := stem + "-edited." + ending
	for n := 2; taken(name); n++ {
		name = fmt.Sprintf("%s-edited-%d.%s", stem, n, ending)
	}
	return treefile.File{Name: name, Text: treeedit.Override(loaded.Tree.Name(), shipped)}
}

// Apply implements [treeview.Host]. A new override is for all the guards who run the file that it includes.
func (t *Trees) Apply(agent fact.ID, own treefile.File, text []byte) error {
	return t.try(func() error {
		t.tab.editor.timeline.CatchUp()
		loaded, present := t.Loaded(agent)
		if !present || !sameFile(t.OwnFile(agent), own) {
			return treeview.ErrOutdated
		}
		trees := slices.Clone(t.match().Guards.Library().Files())
		t.tab.editor.Begin()
		if at := slices.IndexFunc(trees, func(f levels.TreeFile) bool { return cmp.Or(f.Path, f.Name) == own.Name }); at >= 0 {
			trees[at].Text = string(text)
			return t.tab.editor.Do(sim.SwapTrees(trees))
		}
		users := sim.TreeUsers{Tree: own.Name}
		for id := range t.match().Guards.All() {
			if other, _ := t.Loaded(id); other.File().Name == loaded.File().Name {
				users.Guards = append(users.Guards, t.match().Guards.Number(id))
			}
		}
		return t.tab.editor.Do(sim.SwapTrees(append(trees, levels.TreeFile{Name: own.Name, Text: string(text)}), users))
	})
}

func sameFile(a, b treefile.File) bool { return a.Name == b.Name && bytes.Equal(a.Text, b.Text) }

// Undo implements [treeview.Host].
func (t *Trees) Undo() error { return t.try(t.tab.editor.Undo) }

// Redo implements [treeview.Host].
func (t *Trees) Redo() error { return t.try(t.tab.editor.Redo) }

// CanUndo implements [treeview.Host].
func (t *Trees) CanUndo() bool { return t.tab.editor.CanUndo() }

// CanRedo implements [treeview.Host].
func (t *Trees) CanRedo() bool { return t.tab.editor.CanRedo() }

// latest returns the level's tree files with all their edits, wherever in time the match is.
func (t *Trees) latest() []levels.TreeFile { return t.tab.editor.timeline.Document().Trees() }

// sameTrees ignores the paths, which a reload may write in another way.
func sameTrees(a, b []levels.TreeFile) bool {
	return slices.EqualFunc(a, b, func(a, b levels.TreeFile) bool { return a.Name == b.Name && a.Text == b.Text })
}

func textIn(trees []levels.TreeFile, name string) (text string, found bool) {
	if at := slices.IndexFunc(trees, func(f levels.TreeFile) bool { return f.Name == name }); at >= 0 {
		return trees[at].Text, true
	}
	return "", false
}

// edited lists the tree files that are not as they are stored.
func (t *Trees) edited() []levels.TreeFile {
	if !t.CanUndo() && !t.CanRedo() { // Edits that came with a replay are not the user's.
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.latest()), func(f levels.TreeFile) bool {
		text, found := textIn(t.stored, f.Name)
		return found && text == f.Text
	})
}

// savedCopy notes that the level was saved under a name. Files on the disk that it came from are still as they were.
func (t *Trees) savedCopy() { t.copied = t.latest() }

// Unsaved implements [treeview.Host].
func (t *Trees) Unsaved() (where string, unsaved bool) {
	if where = t.tab.form.draft.Where(); where != "" {
		return "are kept as " + where, true
	}
	return "", len(t.edited()) > 0 && !sameTrees(t.copied, t.latest())
}

// Reload takes over the tree files that have changed on the disk, and keeps the edits to the
// others. It lists the files whose unsaved edits gave way, which an undo brings back.
func (t *Trees) Reload(read []levels.TreeFile) (overridden []string, err error) {
	trees, editor, wasSaved := slices.Clone(read), t.tab.editor, t.tab.form.draft.isSaved()
	for _, f := range t.edited() {
		stored, _ := textIn(t.stored, f.Name)
		switch at := slices.IndexFunc(trees, func(other levels.TreeFile) bool { return other.Name == f.Name }); {
		case at < 0:
			trees = append(trees, f)
		case trees[at].Text == stored:
			trees[at] = f
		case trees[at].Text != f.Text:
			overridden = append(overridden, f.Name)
		}
	}
	switch edited := editor.hasStep(sim.Command.SwapsTrees); {
	case edited && sameTrees(trees, t.latest()): // It is the editor's own save.
	case edited:
		editor.Begin()
		err = editor.Do(sim.SwapTrees(trees))
	default:
		_, err = editor.timeline.Edit(sim.SwapTrees(trees))
	}
	if err != nil {
		return nil, err
	}
	if t.stored = read; wasSaved { // What came from the disk needs no draft.
		t.tab.form.draft.MarkSaved()
		t.copied = trees
	}
	return overridden, nil
}
