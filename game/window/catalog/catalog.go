package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/game/internal/userfiles"
	"tiptoe/levels"
)

// Entry is a level that can be picked without having been loaded.
type Entry struct {
	Source
	Title, Brief string
	// Own is set for a file of the user's, and Campaign for the tutorial and the jobs.
	Own, Campaign bool
	// InBrowser is set for a level that is kept in the browser's storage.
	InBrowser bool
}

// BuiltIn lists the built-in levels.
func BuiltIn() []Entry {
	var entries []Entry
	for _, level := range levels.BuiltIn() {
		entries = append(entries, Entry{Source: Source{Name: level.ID}, Title: level.Name, Brief: level.Brief, Campaign: level.Campaign})
	}
	return entries
}

// After returns the job of the campaign that follows the one named.
func After(name string) (next Entry, ok bool) {
	entries := BuiltIn()
	at := slices.IndexFunc(entries, func(entry Entry) bool { return entry.Name == name })
	if at < 0 || at+1 == len(entries) || !entries[at+1].Campaign {
		return Entry{}, false
	}
	return entries[at+1], true
}

// Own lists the level files in a folder or, in a browser, in its storage.
func Own(folder string) ([]Entry, error) {
	stored, err := userfiles.Levels(folder).Files()
	var files []fs.DirEntry
	if err == nil {
		files, err = fs.ReadDir(stored, ".")
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list your levels in %s: %w", cmp.Or(folder, "this browser"), err)
	}
	var entries []Entry
	for _, file := range files {
		name := file.Name()
		info, err := fs.Stat(stored, name)
		if err != nil || info.IsDir() || !isLevelName(name) {
			continue
		}
		entry := fileEntry(Source{Name: name, Files: stored}, name)
		if entry.InBrowser = folder == ""; !entry.InBrowser {
			entry.Source = Source{Name: filepath.Join(folder, name)}
			entry.Brief += "\nSaved " + info.ModTime().Format("2 January 2006, 15:04")
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// fileEntry returns the entry of a file of the user's, which they know by a name.
func fileEntry(from Source, name string) Entry {
	return Entry{Source: from, Title: strings.TrimSuffix(path.Base(name), path.Ext(name)), Brief: name, Own: true}
}

func isLevelName(name string) bool {
	return !strings.HasPrefix(name, ".") && (levels.IsLevelFile(name) || isArchive(name))
}
