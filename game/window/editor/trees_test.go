package editor_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/treefile/treeedit"
	"tiptoe/game/internal/userfiles"
	"tiptoe/game/overlay"
	"tiptoe/game/overlay/treeview"
	"tiptoe/game/window/debug"
	"tiptoe/game/window/editor"
	"tiptoe/levels"
)

const (
	idlerTree = "\ufeff# Stands about.\r\ninclude: guard.tree.yaml\r\nsubtrees:\r\n  duty: wait(9s)  # or so\r\n"
	treeLevel = rooms + "  - {at: [3, 7], kind: sentry}\n  - {at: [4, 7], tree: idler.tree.yaml}\n  - {at: [5, 7], tree: other.tree.yaml}\n"
)

// treeRig is a level on the disk with the tree editor's host. Guards 0 and 1 are sentries, and 2 and 3 have trees of the level's.
type treeRig struct {
	rig
	*editor.Trees
	t      testing.TB
	tab    *editor.Tab
	folder userfiles.Folder
	store  userfiles.Folder
}

func newTreeRig(t testing.TB) treeRig {
	r := treeRig{t: t, folder: userfiles.Folder(t.TempDir()), store: userfiles.Folder(t.TempDir())}
	for name, text := range map[string]string{"level.yaml": treeLevel, "idler.tree.yaml": idlerTree, "other.tree.yaml": idlerTree} {
		r.write(name, text)
	}
	r.rig = newRig(r.open(r.folder, "level.yaml"))
	o := debug.New(r.line, debug.Window{Camera: &overlay.Camera{}})
	r.tab = editor.NewTab(o.Overlay, r.line, r.store, func(string) {})
	r.Trees = r.tab.Trees(o.Name, func() bool { return true })
	return r
}

func (r treeRig) open(folder userfiles.Folder, name string) *levels.Level {
	return must(levels.Open(filepath.Join(string(folder), name), levels.Options{Guards: levels.OwnGuards}))
}

func (r treeRig) write(name, text string) {
	if err := r.folder.Write(name, []byte(text)); err != nil {
		r.t.Fatal(err)
	}
}

func (r treeRig) onDisk(name string) string {
	return string(must(os.ReadFile(filepath.Join(string(r.folder), name))))
}

func (r treeRig) guard(number int) fact.ID {
	id, _ := r.match.Guards.ByNumber(number)
	return id
}

func (r treeRig) duty(number int) (duty *treefile.Outline) {
	loaded, _ := r.Loaded(r.guard(number))
	loaded.Outline().Walk(func(o *treefile.Outline) {
		if o.In.Name == "duty" && duty == nil {
			duty = o
		}
	})
	return duty
}

func (r treeRig) setDuty(number int, call string) error {
	loaded, _ := r.Loaded(r.guard(number))
	own := r.OwnFile(r.guard(number))
	return r.Apply(r.guard(number), own, must(treeedit.New(loaded, own).SetBody(r.duty(number), call)).Text)
}

func (r treeRig) wantDuties(want ...string) {
	r.t.Helper()
	for number, call := range want {
		loaded, _ := r.Loaded(r.guard(number))
		if got := r.duty(number).Call; got != call || r.match.Trees.TreeOf(r.guard(number)) != loaded.Tree {
			r.t.Errorf("the duty of guard %d is %s, want %s, running", number, got, call)
		}
	}
}

func TestEditingAShippedTreeOverridesItForAllWhoRunIt(t *testing.T) {
	r := newTreeRig(t)
	before := r.text()
	if err := r.setDuty(0, "nonsense"); err == nil || r.text() != before || r.CanUndo() {
		t.Fatalf("a mistake gives %v and the level\n%s", err, r.text())
	}
	wantNoError(t, r.setDuty(0, "wait(1s)"), r.setDuty(1, "wait(2s)"))
	r.wantDuties("wait(2s)", "wait(2s)", "wait(9s)")
	wantNoError(t, r.Undo(), r.Undo())
	if r.wantDuties("hold_post", "hold_post"); r.text() != before {
		t.Errorf("after undoing, the level is\n%s", r.text())
	}

	wantNoError(t, r.Redo())
	must(r.Save(nil))
	wantNoError(t, r.Redo(), r.tab.Update())
	if _, unsaved := r.Unsaved(); !unsaved || must(r.tab.Flush()) == "" {
		t.Error("an edit of only a tree, after saving, is not kept")
	}
	must(r.Save(nil))
	saved := r.open(r.store, "my-level.yaml")
	at := slices.IndexFunc(saved.Trees, func(f levels.TreeFile) bool { return f.Name == saved.Guards[1].Tree })
	if !strings.HasSuffix(saved.Trees[at].Text, "include: sentry.tree.yaml\nsubtrees:\n  duty: wait(2s)\n") || r.onDisk("level.yaml") != treeLevel {
		t.Errorf("the saved trees are %v", saved.Trees)
	}
	if _, unsaved := r.Unsaved(); unsaved {
		t.Error("something is unsaved after saving")
	}
}

func TestALevelsOwnTreeIsSavedInPlaceButNotOverSomebodyElsesChange(t *testing.T) {
	r := newTreeRig(t)
	wantNoError(t, r.setDuty(2, "wait(1s)"))
	must(r.Save(nil))
	if got := r.onDisk("idler.tree.yaml"); got != strings.Replace(idlerTree, "9s", "1s", 1) || must(r.tab.Flush()) != "" {
		t.Errorf("the file is %q", got)
	}

	own, revision := r.open(r.folder, "level.yaml").Trees, r.line.Document().Revision()
	own[0].Path = own[0].Name
	if must(r.Reload(own)); r.line.Document().Revision() != revision {
		t.Error("the reload of the editor's own save is another edit")
	}

	r.write("other.tree.yaml", strings.Replace(idlerTree, "9s", "4s", 1))
	if must(r.Reload(r.open(r.folder, "level.yaml").Trees)); must(r.tab.Flush()) != "" {
		t.Error("a reload after saving counts as an unsaved edit")
	}
	if wantNoError(t, r.Undo(), r.Undo()); must(r.tab.Flush()) == "" {
		t.Error("undoing what was saved is not kept")
	}
	wantNoError(t, r.Redo(), r.Redo(), r.setDuty(2, "wait(2s)"))
	r.write("idler.tree.yaml", "# half written")
	_, err := r.Save(nil)
	conflict, _ := errors.AsType[treeview.ConflictError](err)
	if len(conflict.Names) != 1 || r.onDisk("idler.tree.yaml") != "# half written" {
		t.Fatalf("saving over a changed file gives %v", err)
	}
	if must(r.Save(conflict.Names)); !strings.Contains(r.onDisk("idler.tree.yaml"), "wait(2s)") {
		t.Error("it was not replaced when allowed")
	}
}

func TestAReloadKeepsUnsavedEditsOrSaysWhichGaveWay(t *testing.T) {
	r := newTreeRig(t)
	wantNoError(t, r.setDuty(0, "wait(1s)"), r.setDuty(2, "wait(2s)"), r.setDuty(3, "wait(3s)"))
	r.write("other.tree.yaml", strings.Replace(idlerTree, "9s", "4s", 1))
	if overridden := must(r.Reload(r.open(r.folder, "level.yaml").Trees)); !slices.Equal(overridden, []string{"other.tree.yaml"}) {
		t.Errorf("it says that %v gave way", overridden)
	}
	r.wantDuties("wait(1s)", "wait(1s)", "wait(2s)", "wait(4s)")
	wantNoError(t, r.Undo())
	r.wantDuties("wait(1s)", "wait(1s)", "wait(2s)", "wait(3s)")
}

func TestAnEditOfAnOlderVersionInThePastLosesNoLaterEdit(t *testing.T) {
	r := newTreeRig(t)
	r.wait(20)
	wantNoError(t, r.setDuty(2, "wait(1s)"))
	r.wait(20)
	r.line.Seek(5)
	if err := r.setDuty(2, "wait(2s)"); !errors.Is(err, treeview.ErrOutdated) {
		t.Errorf("got %v", err)
	}
	wantNoError(t, r.setDuty(3, "wait(3s)"))
	r.wantDuties("hold_post", "hold_post", "wait(1s)", "wait(3s)")
}
