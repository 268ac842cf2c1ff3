package editor

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/game/internal/safefile"
	"tiptoe/levels"
)

// Store holds the user's own levels. Names are relative, with forward slashes.
type Store interface {
	// Files returns all of it, to list and to load from.
	Files() (fs.FS, error)
	// Has reports whether a file or a folder has the name.
	Has(name string) bool
	Read(name string) ([]byte, error)
	// Create fails with [fs.ErrExist] if the name is taken.
	Create(file File) error
	// Replace leaves the old file whole if it fails.
	Replace(file File) error
	Remove(name string) error
	// Locate says where a file is, for a message.
	Locate(name string) string
}

// TakenError lists the files that saving would overwrite.
type TakenError struct{ Names []string }

// Error says which they are.
func (e TakenError) Error() string { return "this would replace " + strings.Join(e.Names, " and ") }

// Write puts files in a store. If any is there with other content and not
// among those that it may replace, it writes nothing and returns a [TakenError].
func Write(store Store, files []File, mayReplace []string) error {
	var taken []string
	var due []File
	for _, file := range files {
		if holds(store, file) {
			continue
		}
		if store.Has(file.Name) {
			taken = append(taken, file.Name)
		}
		due = append(due, file)
	}
	if slices.ContainsFunc(taken, func(name string) bool { return !slices.Contains(mayReplace, name) }) {
		return TakenError{taken}
	}
	for _, file := range due {
		write := store.Create
		if slices.Contains(taken, file.Name) {
			write = store.Replace
		}
		if err := write(file); errors.Is(err, fs.ErrExist) {
			return TakenError{[]string{file.Name}}
		} else if err != nil {
			return err
		}
	}
	return nil
}

func holds(store Store, file File) bool {
	text, err := store.Read(file.Name)
	return err == nil && slices.Equal(text, file.Text)
}

// Folder is a [Store] on disk.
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
func (f Folder) Create(file File) error { return safefile.Create(f.path(file.Name), file.Text) }

// Replace implements [Store].
func (f Folder) Replace(file File) error { return safefile.Write(f.path(file.Name), file.Text) }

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
