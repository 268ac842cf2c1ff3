package safefile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tiptoe/game/internal/safefile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantOnly checks a file's text, and that no draft lies beside it.
func wantOnly(t *testing.T, path, want string) {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	if string(text) != want || len(entries) != 1 {
		t.Errorf("the file holds %q among %v, want %q alone", text, entries, want)
	}
}

func TestWriteMakesTheFolderAndReplacesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "level.yaml")
	must(t, safefile.Write(path, []byte("a long first version")))
	must(t, safefile.Write(path, []byte("second")))
	wantOnly(t, path, "second")
}

func TestCreateNeverReplacesAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "level.yaml")
	must(t, safefile.Create(path, []byte("first")))
	if err := safefile.Create(path, []byte("second")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %v, want fs.ErrExist", err)
	}
	wantOnly(t, path, "first")
}

func TestWriteGoesThroughALink(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "real"), filepath.Join(t.TempDir(), "link")
	must(t, safefile.Write(target, []byte("first")))
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	must(t, safefile.Write(link, []byte("second")))
	wantOnly(t, target, "second")
}

func TestAFolderInTheWayIsNamed(t *testing.T) {
	path := t.TempDir()
	if err := safefile.Write(path, nil); err == nil || !strings.Contains(err.Error(), path+": it is not a regular file") {
		t.Errorf("got %v", err)
	}
}
