package window

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/game/window/editor"
	"tiptoe/levels"
)

// levelEntry is a level that can be picked without having been loaded.
type levelEntry struct {
	source
	title, brief string
	// own is set for a file of the user's.
	own bool
}

func builtInLevels() []levelEntry {
	var entries []levelEntry
	for _, level := range levels.BuiltIn() {
		entries = append(entries, levelEntry{source{name: level.ID}, level.Name, level.Brief, false})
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

// ownLevels lists the level files in a folder or, in a browser, in its storage.
func ownLevels(folder string) ([]levelEntry, error) {
	stored, err := editor.UserStore(folder).Files()
	var files []fs.DirEntry
	if err == nil {
		files, err = fs.ReadDir(stored, ".")
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list your levels in %s: %w", cmp.Or(folder, "this browser"), err)
	}
	var entries []levelEntry
	for _, file := range files {
		name := file.Name()
		info, err := fs.Stat(stored, name)
		if err != nil || info.IsDir() || !isLevelName(name) {
			continue
		}
		entry := levelEntry{source{name, stored}, strings.TrimSuffix(name, filepath.Ext(name)), name, true}
		if folder != "" {
			entry.source = source{name: filepath.Join(folder, name)}
			entry.brief += "\nSaved " + info.ModTime().Format("2 January 2006, 15:04")
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func isLevelName(name string) bool {
	return !strings.HasPrefix(name, ".") && (levels.IsLevelFile(name) || isArchive(name))
}
