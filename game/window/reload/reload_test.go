//go:build !js

package reload_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tiptoe/game/internal/safefile"
	"tiptoe/game/window/reload"
)

// project is a file "main" whose words name the other files that it needs.
type project struct {
	*testing.T
	dir     string
	watcher *reload.Watcher[string]
}

func watch(t *testing.T) *project {
	p := &project{T: t, dir: t.TempDir()}
	p.save("main", "parts/tree")
	p.save("parts/tree", "one")
	_, files, err := p.load()
	p.must(err)
	p.watcher, err = reload.Watch(files, p.load)
	p.must(err)
	t.Cleanup(p.watcher.Close)
	return p
}

func (p *project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *project) path(name string) string { return filepath.Join(p.dir, name) }

// save renames a new file into place.
func (p *project) save(name, text string) { p.must(safefile.Write(p.path(name), []byte(text))) }

func (p *project) load() (value string, files []string, err error) {
	main, err := os.ReadFile(p.path("main"))
	files = []string{p.path("main")}
	for name := range strings.FieldsSeq(string(main)) {
		text, partErr := os.ReadFile(p.path(name))
		value, files, err = value+string(text), append(files, p.path(name)), errors.Join(err, partErr)
	}
	return value, files, err
}

func (p *project) next() reload.Result[string] {
	p.Helper()
	select {
	case result := <-p.watcher.Results():
		return result
	case <-time.After(20 * time.Second):
		p.Fatal("the save went unnoticed")
		return reload.Result[string]{}
	}
}

func (p *project) want(value string, changed ...string) {
	p.Helper()
	for i, name := range changed {
		changed[i] = p.path(name)
	}
	if got := p.next(); got.Err != nil || got.Value != value || !slices.Equal(got.Changed, changed) {
		p.Fatalf("got %+v, want %q from %v", got, value, changed)
	}
}

func (p *project) wantFailure() {
	p.Helper()
	if got := p.next(); got.Err == nil {
		p.Fatalf("got %+v, want an error", got)
	}
}

func TestSavesInPlaceAndByRenameAreSeenAgainAndAgain(t *testing.T) {
	p := watch(t)
	for _, text := range []string{"two", "three"} {
		p.save("parts/tree", text)
		p.want(text, "parts/tree")
	}
	file, err := os.OpenFile(p.path("parts/tree"), os.O_WRONLY|os.O_APPEND, 0)
	p.must(err)
	_, err = file.WriteString("!")
	p.must(errors.Join(err, file.Close()))
	p.want("three!", "parts/tree")
}

// change waits for a value, past any failure to load while a folder was away.
func (p *project) change(value string) {
	p.Helper()
	for p.next().Value != value {
		continue
	}
}

func TestSavesAreStillSeenAfterTheFolderIsReplaced(t *testing.T) {
	for name, takeAway := range map[string]func(*project) error{
		"moved":               func(p *project) error { return os.Rename(p.path("parts"), p.path("old")) },
		"deleted":             func(p *project) error { return os.RemoveAll(p.path("parts")) },
		"its parent is moved": func(p *project) error { return os.Rename(p.dir, p.dir+"-old") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := watch(t)
			p.must(takeAway(p))
			p.save("parts/tree", "one")
			p.save("main", "parts/tree")
			time.Sleep(200 * time.Millisecond) // Nothing differs yet, so nothing is loaded.
			for _, text := range []string{"two", "three"} {
				p.save("parts/tree", text)
				p.change(text)
			}
		})
	}
}

func TestASaveThatChangesNothingHasNoResult(t *testing.T) {
	p := watch(t)
	p.save("parts/tree", "one")
	p.save("notes", "unrelated")
	time.Sleep(200 * time.Millisecond)
	p.save("parts/tree", "two")
	p.want("two", "parts/tree")
}

func TestUndoingABrokenSaveChangesNothing(t *testing.T) {
	p := watch(t)
	p.save("main", "missing")
	p.wantFailure()
	p.save("main", "parts/tree")
	p.want("one")
}

func TestAFileThatABrokenSaveNamesIsFoundAndThenFollowed(t *testing.T) {
	p := watch(t)
	p.save("main", "new/tree")
	p.wantFailure()
	p.save("new/tree", "two")
	p.want("two", "main", "new/tree")
	p.save("new/tree", "three")
	p.want("three", "new/tree")
}
