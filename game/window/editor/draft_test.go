package editor_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/window/editor"
	"tiptoe/levels"
)

func TestUnsavedEditsAreRescuedWithoutReplacingAFile(t *testing.T) {
	r, folder := open("lab"), t.TempDir()
	mine := []editor.File{{Name: "unsaved-edits-1.yaml", Text: []byte("mine")}, {Name: "lab-polled.tree.yaml", Text: []byte("mine")}}
	r.wait(10)
	wantNoError(t, editor.Write(folder, mine, nil), r.RemoveGuards([]int{0, 1}))
	r.line.Seek(0)

	var draft editor.Draft
	draft.Touch()
	if where := must(draft.Rescue(r.line, folder)); !strings.HasSuffix(where, "unsaved-edits-2.yaml") {
		t.Fatalf("the edits went to %q", where)
	}
	kept := open(filepath.Join(folder, "unsaved-edits-2.yaml")).match.Origin()
	if origin := r.match.Origin(); len(kept.Guards) != len(origin.Guards)-2 || kept.Name != origin.Name+" (unsaved edits)" {
		t.Errorf("%q has %d guards of %d", kept.Name, len(kept.Guards), len(origin.Guards))
	}
	for _, file := range mine {
		if text := string(must(os.ReadFile(filepath.Join(folder, file.Name)))); text != "mine" {
			t.Errorf("%s was replaced", file.Name)
		}
	}
}

func TestOnlyUnsavedEditsOfTheUsersAreRescued(t *testing.T) {
	for name, use := range map[string]func(rig, *editor.Draft) error{
		"an edit from a replay": func(r rig, _ *editor.Draft) error { return r.RemoveGuards([]int{0}) },
		"an undone edit": func(r rig, d *editor.Draft) error {
			d.Touch()
			wantNoError(t, r.RemoveGuards([]int{0}))
			return r.Undo()
		},
		"a noise and a reloaded tree": func(r rig, d *editor.Draft) error {
			d.Touch()
			trees := slices.Clone(r.match.Origin().Trees)
			trees[0] = levels.TreeFile{Name: trees[0].Name, Text: trees[0].Text + "\n# changed\n"}
			return r.Do(sim.MakeNoise(geom.V(5, 6), 5), sim.SwapTrees(trees))
		},
		"a saved edit": func(r rig, d *editor.Draft) error {
			d.Touch()
			wantNoError(t, r.RemoveGuards([]int{0}))
			_, err := d.Save(r.match, t.TempDir(), "mine", nil)
			return err
		},
	} {
		r, draft, folder := open("lab"), new(editor.Draft), t.TempDir()
		wantNoError(t, use(r, draft))
		r.wait(120)
		if where := must(draft.Rescue(r.line, folder)); where != "" || len(must(os.ReadDir(folder))) > 0 {
			t.Errorf("%s was rescued as %q", name, where)
		}
	}
}

func TestARescueThatFailsSaysSo(t *testing.T) {
	r, blocked := open("lab"), filepath.Join(t.TempDir(), "levels")
	wantNoError(t, os.WriteFile(blocked, nil, 0o644), r.RemoveGuards([]int{0}))
	var draft editor.Draft
	draft.Touch()
	_, err := draft.Rescue(r.line, blocked)
	wantRefusal(t, err, "could not be kept")
}
