package editor_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/internal/userfiles"
	"tiptoe/game/overlay/treeview"
	"tiptoe/game/window/editor"
	"tiptoe/levels"
	"tiptoe/world"
)

func open(path string) rig {
	return newRig(must(levels.Open(path, levels.Options{Seed: 1, Guards: levels.OwnGuards})))
}

func (r rig) save(folder, name string, mayReplace ...string) error {
	return editor.Write(userfiles.Folder(folder), must(editor.Files(r.match.Level(), name)), mayReplace)
}

func TestAnEditedLevelLoadsBackAndPlaysTheSame(t *testing.T) {
	r, folder := open("lab"), filepath.Join(t.TempDir(), "new")
	wantNoError(t, r.Paint(geom.C(2, 14), geom.C(4, 14), world.Wall), r.AddGuards(levels.Dog, geom.C(5, 6), 2), r.RemoveGuards([]int{3}), r.save(folder, "mine"))
	edited, loaded := newRig(r.match.Level()), open(filepath.Join(folder, "mine.yaml"))
	edited.wait(600)
	loaded.wait(600)
	if loaded.text() != r.text() || loaded.match.Hash() != edited.match.Hash() || len(loaded.match.Origin().Trees) != 3 {
		t.Errorf("it loads as\n%s\nwant\n%s", loaded.text(), r.text())
	}
}

func TestNothingIsOverwrittenUnasked(t *testing.T) {
	r, folder := open("lab"), t.TempDir()
	wantNoError(t, r.save(folder, "a"), r.save(folder, "b.yaml"), r.save(folder, "a"))
	tree := filepath.Join(folder, "lab-polled.tree.yaml")
	wantNoError(t, os.WriteFile(tree, []byte("my work"), 0o644), r.RemoveGuards([]int{0}))

	taken, _ := errors.AsType[treeview.ConflictError](r.save(folder, "a", "a.yaml"))
	if !slices.Equal(taken.Names, []string{"lab-polled.tree.yaml", "a.yaml"}) || string(must(os.ReadFile(tree))) != "my work" ||
		string(must(os.ReadFile(filepath.Join(folder, "a.yaml")))) == r.text() {
		t.Fatalf("it asked about %v, or wrote without asking", taken.Names)
	}
	if wantNoError(t, r.save(folder, "a", taken.Names...)); open(filepath.Join(folder, "a.yaml")).text() != r.text() {
		t.Error("the level was not replaced")
	}
}

func TestTreesFromAboveTheLevelStayInsideTheFolder(t *testing.T) {
	source, home := t.TempDir(), t.TempDir()
	wantNoError(t, editor.Write(userfiles.Folder(source), []editor.File{
		{Name: "shared/lazy.tree.yaml", Text: []byte("version: 1\ninclude: guard.tree.yaml\nsubtrees:\n  duty: rest\n")},
		{Name: "maps/own.tree.yaml", Text: []byte("version: 1\ninclude: ../shared/lazy.tree.yaml\n")},
		{Name: "maps/a.yaml", Text: []byte("map: |\n  P....\nguards:\n  - {at: [4, 0], tree: own.tree.yaml}\n")},
	}, nil))
	wantNoError(t, open(filepath.Join(source, "maps", "a.yaml")).save(filepath.Join(home, "levels"), "copy"))
	loaded := open(filepath.Join(home, "levels", "copy.yaml"))
	loaded.wait(1)
	if tasks := loaded.match.Trees.Tasks(loaded.guards()[0].ID); len(must(os.ReadDir(home))) != 1 || len(tasks) != 1 || tasks[0].Name != "rest" {
		t.Errorf("the home holds %v, and the guard does %v", must(os.ReadDir(home)), tasks)
	}
}

func TestOnlyPlainNamesAreTaken(t *testing.T) {
	level := open("lab").match.Level()
	for _, name := range []string{"", " ", "../up", "a/b", `a\b`, ".hidden", "guard.tree", "c:x"} {
		if _, err := editor.Files(level, name); err == nil {
			t.Errorf("%q was taken", name)
		}
	}
}

func TestAKindsTreeMovesWithTheSavedLevel(t *testing.T) {
	trees, options := []levels.TreeFile{{Name: "../cook.tree.yaml", Text: "tree: patrol"}}, levels.Options{Guards: levels.OwnGuards}
	level := must(levels.Parse("l", []byte("map: P.\nkinds: {cook: {tree: ../cook.tree.yaml}}"), trees, options))
	files := must(editor.Files(level, "l"))
	saved := must(levels.Parse("l", files[1].Text, []levels.TreeFile{{Name: files[0].Name}}, options))
	if got := saved.Kinds.Guard("cook").Tree; got != "cook.tree.yaml" || level.Kinds.Guard("cook").Tree != trees[0].Name {
		t.Errorf("the saved kind has the tree %q, and the open one %q", got, level.Kinds.Guard("cook").Tree)
	}
}

func TestALevelThatCouldNotBeLoadedAgainIsNotSaved(t *testing.T) {
	level := must(levels.Parse("l", []byte("map: P."), nil, levels.Options{}))
	level.Brief = strings.Repeat("#", 64<<20)
	if _, err := editor.Files(level, "l"); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("the error is %v", err)
	}
}
