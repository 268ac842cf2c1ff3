package settings

import (
	"os"
	"path/filepath"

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
