//go:build !js

package reload

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/fsnotify/fsnotify"
)

func TestAFolderThatStaysIsNotWatchedAnewEvenUnderTwoPaths(t *testing.T) {
	folder, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(folder, link); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = events.Close() }()
	f := folders{events, map[string]fs.FileInfo{}}
	if f.watch([]string{folder, link, filepath.Join(folder, "missing")}); f.renew() {
		t.Error("a watch was renewed")
	}
}
