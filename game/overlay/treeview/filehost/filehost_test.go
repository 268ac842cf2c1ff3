//go:build !js

package filehost_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"tiptoe/ai"
	"tiptoe/game/overlay"
	"tiptoe/game/overlay/treeview"
	"tiptoe/game/overlay/treeview/filehost"
)

func TestEditsRunAtOnceAreKeptBesideTheFileAndSaveOnlyOverWhatWasLoaded(t *testing.T) {
	const first, second, third = "tree: wait(1s)\n", "tree: wait(2s)\n", "tree: wait(3s)\n"
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder, sys := t.TempDir(), ai.New(ai.Config{})
	path := filepath.Join(folder, "a.tree.yaml")
	check(errors.Join(os.WriteFile(path, []byte(first), 0o600), os.WriteFile(path+".unsaved", []byte("an earlier run's"), 0o600)))
	loaded, err := sys.LoadTree("a.tree.yaml", []byte(first), nil)
	check(err)
	agent := sys.Facts.Spawn()
	sys.Trees.Attach(agent, loaded.Tree)
	h := filehost.New(sys, folder, overlay.New(overlay.Host{Systems: sys, Camera: &overlay.Camera{}}))
	want := func(running, saved, draft string) {
		t.Helper()
		onDisk, _ := os.ReadFile(path)
		kept, _ := os.ReadFile(path + ".unsaved-2")
		if _, unsaved := h.Unsaved(); string(h.OwnFile(agent).Text) != running || string(onDisk) != saved || string(kept) != draft || unsaved != (draft != "") {
			t.Errorf("%q runs, %q is saved and %q is kept", h.OwnFile(agent).Text, onDisk, kept)
		}
	}

	if h.Apply(agent, loaded.File(), []byte("tree: wiat")) == nil || h.CanUndo() {
		t.Error("a mistake was taken")
	}
	check(h.Apply(agent, loaded.File(), []byte(second)))
	want(second, first, second)
	if err := h.Apply(agent, loaded.File(), []byte(third)); !errors.Is(err, treeview.ErrOutdated) {
		t.Errorf("an edit of the older text gives %v", err)
	}
	check(h.Undo())
	want(first, first, "")
	check(h.Redo())

	check(os.WriteFile(path, []byte(third), 0o600))
	_, err = h.Save(nil)
	conflict, _ := errors.AsType[treeview.ConflictError](err)
	want(second, third, second)
	_, err = h.Save(conflict.Names)
	check(err)
	want(second, second, "")
}
