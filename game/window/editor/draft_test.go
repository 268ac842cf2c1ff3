package editor_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"tiptoe/game/internal/userfiles"
	"tiptoe/game/window/editor"
	"tiptoe/levels"
)

// coinEdits is a level whose only edit is its number of coins.
type coinEdits struct {
	*editor.Draft
	loaded                  *levels.Level
	coins, revision, copies int
}

func (e *coinEdits) Revision() int { return e.revision }
func (e *coinEdits) Edited() bool  { return e.coins != e.loaded.Coins }

func (e *coinEdits) Level() *levels.Level {
	level := *e.loaded
	level.Coins = e.coins
	e.copies++
	return &level
}

func (e *coinEdits) set(coins int) { e.coins, e.revision = coins, e.revision+1 }

func (e *coinEdits) keep(coins int) error {
	e.set(coins)
	return e.Flush()
}

// run updates the draft inside a synctest bubble, and returns the errors.
func (e *coinEdits) run(updates int) (errs []error) {
	for range updates {
		if err := e.Update(); err != nil {
			errs = append(errs, err)
		}
		synctest.Wait()
	}
	return errs
}

func editing(name string, store userfiles.Store) *coinEdits {
	e := &coinEdits{loaded: load(name)}
	e.coins, e.Draft = e.loaded.Coins, editor.NewDraft(e, store)
	return e
}

func load(path ...string) *levels.Level {
	return must(levels.Open(filepath.Join(path...), levels.Options{Seed: 1, Guards: levels.OwnGuards}))
}

func wantFiles(t *testing.T, folder, pattern string, want ...string) {
	t.Helper()
	if got := must(fs.Glob(os.DirFS(folder), pattern)); !slices.Equal(got, want) {
		t.Fatalf("the folder holds %v, want %v", got, want)
	}
}

func TestADraftFollowsTheEditsAndGoesWhenNothingIsUnsaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		e := editing("lab", userfiles.Folder(folder))
		e.run(200)
		wantFiles(t, folder, "*")
		for _, coins := range []int{7, 8} {
			e.set(coins)
			e.run(15)
			wantFiles(t, folder, "*", "unsaved-edits-1", "unsaved-edits-1.yaml")
			if kept := load(folder, "unsaved-edits-1.yaml"); kept.Coins != coins || len(kept.Trees) != 3 || kept.Name != e.loaded.Name+" (unsaved edits)" {
				t.Fatalf("%q has %d coins and %d trees", kept.Name, kept.Coins, len(kept.Trees))
			}
		}
		e.set(e.loaded.Coins)
		e.run(15)
		wantFiles(t, folder, "*")

		wantNoError(t, e.keep(9))
		must(e.Save("mine", nil))
		wantFiles(t, folder, "unsaved*")
		wantNoError(t, e.keep(10))
		wantFiles(t, folder, "unsaved*.yaml", "unsaved-edits-1.yaml")
		wantNoError(t, e.keep(9))
		if wantFiles(t, folder, "unsaved*"); e.Where() != "" || load(folder, "mine.yaml").Coins != 9 {
			t.Errorf("back at the saved level, the draft is at %q", e.Where())
		}
	})
}

// slowStore is a disk that writes nothing until it is let go.
type slowStore struct {
	userfiles.Store
	letGo chan struct{}
}

func (s slowStore) Create(name string, text []byte) error {
	<-s.letGo
	return s.Store.Create(name, text)
}

func TestALongStrokeIsKeptWithoutWaitingForTheDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		store := slowStore{userfiles.Folder(folder), make(chan struct{})}
		e := editing("tutorial", store)
		for coins := range 600 {
			e.set(coins % 50)
			e.run(1)
		}
		if e.copies != 1 {
			t.Errorf("the level was copied %d times while one write hung", e.copies)
		}
		close(store.letGo)
		if wantNoError(t, e.Flush()); load(folder, "unsaved-edits-1.yaml").Coins != 49 {
			t.Error("the last edit is not in the draft")
		}
	})
}

func TestWindowsThatEditAtOnceEachKeepTheirOwnDraft(t *testing.T) {
	folder := t.TempDir()
	var windows []*coinEdits
	var group sync.WaitGroup
	for _, name := range []string{"lab", "lab", "tutorial", "tutorial"} {
		e := editing(name, userfiles.Folder(folder))
		windows = append(windows, e)
		group.Go(func() {
			runtime.Gosched()
			if err := e.keep(7); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	for i, e := range windows {
		wantNoError(t, e.keep(10+i))
	}
	for i, e := range windows {
		if kept := load(folder, filepath.Base(e.Where())); kept.Coins != 10+i {
			t.Errorf("the draft of window %d has %d coins", i, kept.Coins)
		}
		wantNoError(t, e.keep(e.loaded.Coins))
	}
	wantFiles(t, folder, "*")
}

func TestADraftThatTheUserChangedOrRenamedIsTheirs(t *testing.T) {
	folder := t.TempDir()
	e, first := editing("lab", userfiles.Folder(folder)), filepath.Join(folder, "unsaved-edits-1.yaml")
	wantNoError(t, e.keep(7), os.WriteFile(first, []byte("mine"), 0o644), e.keep(8),
		os.Rename(filepath.Join(folder, "unsaved-edits-2.yaml"), filepath.Join(folder, "renamed.yaml")), e.keep(9), e.keep(e.loaded.Coins))
	wantFiles(t, folder, "*.yaml", "renamed.yaml", "unsaved-edits-1.yaml")
	if string(must(os.ReadFile(first))) != "mine" || len(load(folder, "renamed.yaml").Trees) != 3 {
		t.Error("the user's files were changed")
	}
}

func TestADraftThatIsOpenedAndSavedNeedsNoneOfItsFiles(t *testing.T) {
	folder := t.TempDir()
	first := editing("lab", userfiles.Folder(folder))
	wantNoError(t, first.keep(7))
	second := editing(filepath.Join(folder, "unsaved-edits-1.yaml"), userfiles.Folder(folder))
	wantNoError(t, second.keep(8))
	must(second.Save("mine", nil))
	wantNoError(t, first.keep(first.loaded.Coins))
	wantFiles(t, folder, "unsaved*")
	if saved := load(folder, "mine.yaml"); saved.Coins != 8 || saved.Trees[0].Name != first.loaded.Trees[0].Name {
		t.Errorf("the saved level has %d coins and the tree %s", saved.Coins, saved.Trees[0].Name)
	}
}

func TestSavingUnderTheDraftsOwnNameKeepsTheFile(t *testing.T) {
	folder := t.TempDir()
	e := editing("tutorial", userfiles.Folder(folder))
	// So that the draft and the saved level have the same text:
	e.loaded.Name, e.loaded.Guards, e.loaded.Trees = "Mine (unsaved edits)", nil, nil
	wantNoError(t, e.keep(7))
	must(e.Save("unsaved-edits-1", nil))
	wantFiles(t, folder, "*.yaml", "unsaved-edits-1.yaml")
}

func TestADraftThatCannotBeWrittenSaysSoAndTriesAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		blocked := filepath.Join(t.TempDir(), "levels")
		wantNoError(t, os.WriteFile(blocked, nil, 0o644))
		e := editing("lab", userfiles.Folder(blocked))
		e.set(7)
		if errs := e.run(400); len(errs) != 2 || !strings.Contains(errors.Join(errs...).Error(), "check that its folder can be written to") {
			t.Errorf("in 400 updates it said %v", errs)
		}
		wantRefusal(t, e.Flush(), "could not be kept")
		wantNoError(t, os.Remove(blocked))
		if errs := e.run(400); errs != nil || load(blocked, "unsaved-edits-1.yaml").Coins != 7 {
			t.Errorf("once there was room it said %v", errs)
		}
	})
}
