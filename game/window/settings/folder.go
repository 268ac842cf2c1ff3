package settings

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"tiptoe/game/internal/safefile"
)

// Folder is a [Storage] on disk. It is made when first written to.
type Folder string

// Locate implements [Storage].
func (f Folder) Locate(name string) string { return filepath.Join(string(f), name) }

// Read implements [Storage].
func (f Folder) Read(name string) ([]byte, error) { return os.ReadFile(f.Locate(name)) }

// Write implements [Storage].
func (f Folder) Write(name string, data []byte) error { return safefile.Write(f.Locate(name), data) }

// Has implements [Storage].
func (f Folder) Has(name string) bool {
	_, err := os.Lstat(f.Locate(name))
	return err == nil
}

// Rename implements [Storage].
func (f Folder) Rename(from, to string) error { return os.Rename(f.Locate(from), f.Locate(to)) }

// Lock implements [Storage]. It waits two seconds at most, so that a stopped window cannot freeze this one.
func (f Folder) Lock() (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	_ = os.MkdirAll(string(f), 0o755) // Write reports a folder that cannot be made.
	lock := flock.New(f.Locate("settings.lock"))
	// Any other failure means a file system without locks, or one that Write will report.
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("cannot save the settings: another Tiptoe window holds %s; close that window and try again", lock.Path())
	}
	return func() { _ = lock.Unlock() }, nil
}
