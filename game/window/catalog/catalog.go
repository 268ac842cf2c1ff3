package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/userfiles"
	"tiptoe/levels"
)

// Entry is a level that can be picked without having been loaded.
type Entry struct {
	Source
	Title, Brief string
	// Own is set for a file of the user's, and Campaign for the tutorial and the jobs.
	Own, Campaign bool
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
		entry := Entry{Source: Source{Name: name, Files: stored}, Title: strings.TrimSuffix(name, filepath.Ext(name)), Brief: name, Own: true}
		if folder != "" {
			entry.Source = Source{Name: filepath.Join(folder, name)}
			entry.Brief += "\nSaved " + info.ModTime().Format("2 January 2006, 15:04")
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func isLevelName(name string) bool {
	return !strings.HasPrefix(name, ".") && (levels.IsLevelFile(name) || isArchive(name))
}

// Dropped picks the level among dropped files and folders, which may bring its tilesets and trees along.
func Dropped(dropped fs.FS) (Source, error) {
	var best Source
	// A folder that cannot be read holds no level, and one far down is not what was meant.
	_ = fs.WalkDir(dropped, ".", func(name string, file fs.DirEntry, err error) error {
		switch {
		case err != nil, file.IsDir() && strings.Count(name, "/") > 0:
			return fs.SkipDir
		case file.IsDir(), !isLevelName(file.Name()), best.Name != "" && extensionRank(name) >= extensionRank(best.Name):
			return nil
		}
		best = Source{Name: name, Files: dropped}
		if onDisk, ok := file.(ebiten.AbsPather); ok {
			best = Source{Name: onDisk.AbsPath()}
		}
		return nil
	})
	if best.Name == "" {
		return best, errors.New("that is not a level; drop a .yaml, .txt, .tmx, .tmj, .json, .map or .zip file")
	}
	return best, nil
}

// extensionRank ranks names by how often such a file is something else, like a tileset or a note.
func extensionRank(name string) int {
	return slices.Index([]string{".json", ".txt", ".zip"}, strings.ToLower(filepath.Ext(name)))
}
