package window

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/levels"
)

// levelEntry is a level that can be picked without having been loaded.
type levelEntry struct {
	name, title, brief string
	// own is set for a file of the user's.
	own bool
}

func builtInLevels() []levelEntry {
	var entries []levelEntry
	for _, level := range levels.BuiltIn() {
		entries = append(entries, levelEntry{level.ID, level.Name, level.Brief, false})
	}
	return entries
}

// levelAfter returns the built-in level that follows the one named.
func levelAfter(name string) (next levelEntry, ok bool) {
	entries := builtInLevels()
	at := slices.IndexFunc(entries, func(entry levelEntry) bool { return entry.name == name })
	if at < 0 || at+1 == len(entries) {
		return levelEntry{}, false
	}
	return entries[at+1], true
}

// ownLevels lists the level files in a folder.
func ownLevels(folder string) ([]levelEntry, error) {
	if folder == "" {
		return nil, nil
	}
	// An empty folder is easier to find than a missing one, but the menu does without it.
	_ = os.MkdirAll(folder, 0o755)
	files, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list your levels: %w", err)
	}
	var entries []levelEntry
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		if info, err := os.Stat(path); err == nil && isLevel(file) {
			title := strings.TrimSuffix(file.Name(), filepath.Ext(path))
			entries = append(entries, levelEntry{path, title, file.Name() + "\nSaved " + info.ModTime().Format("2 January 2006, 15:04"), true})
		}
	}
	return entries, nil
}

func isLevel(file fs.DirEntry) bool {
	return !file.IsDir() && !strings.HasPrefix(file.Name(), ".") && levels.IsLevelFile(file.Name())
}
