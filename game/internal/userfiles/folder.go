package userfiles

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"tiptoe/game/internal/safefile"
	"tiptoe/levels"
)

// Folder is a [Store] on disk. It is made when first used.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Files implements [Store].
func (f Folder) Files() (fs.FS, error) {
	// An empty folder is easier for the user to find than a missing one, but nothing needs it.
	_ = os.MkdirAll(string(f), 0o755)
	return os.DirFS(string(f)), nil
}

// Has implements [Store].
func (f Folder) Has(name string) bool {
	_, err := os.Lstat(f.path(name))
	return err == nil
}

// Read implements [Store].
func (f Folder) Read(name string) ([]byte, error) { return levels.ReadText(f.path(name)) }

// Create implements [Store].
func (f Folder) Create(name string, text []byte) error { return safefile.Create(f.path(name), text) }

// Write implements [Store].
func (f Folder) Write(name string, text []byte) error { return safefile.Write(f.path(name), text) }

// Remove implements [Store]. It also removes the subfolders that it leaves empty.
func (f Folder) Remove(name string) error {
	err := os.Remove(f.path(name))
	for parent := path.Dir(name); parent != "." && os.Remove(f.path(parent)) == nil; {
		parent = path.Dir(parent)
	}
	return err
}

// Locate implements [Store].
func (f Folder) Locate(name string) string {
	if home, err := os.UserHomeDir(); err == nil {
		if within, err := filepath.Rel(home, f.path(name)); err == nil && filepath.IsLocal(within) {
			return filepath.Join("~", within)
		}
	}
	return f.path(name)
}

// Rename implements [Store].
func (f Folder) Rename(from, to string) error { return os.Rename(f.path(from), f.path(to)) }

// Lock implements [Store]. It waits two seconds at most, so that a stopped window cannot freeze this one.
func (f Folder) Lock(name string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	_ = os.MkdirAll(string(f), 0o755) // Write reports a folder that cannot be made.
	lock := flock.New(f.path(name))
	// Any other failure means a file system without locks, or one that Write will report.
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another Tiptoe window holds %s; close that window and try again", lock.Path())
	}
	return func() { _ = lock.Unlock() }, nil
}
