// Package catalog finds and reads levels: the built-in ones, the user's own, dropped files, zip archives and links.
package catalog

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tiptoe/game/headless/contract"
	"tiptoe/game/window/reload"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

// Source says where a level comes from.
type Source struct {
	// Name is a built-in level's name, a contract's code or a file's path.
	Name string
	// Files, if set, holds the file: a browser has no paths for what was dropped on it or stored in it.
	Files fs.FS
	// Contract, if set, is the one whose code is Name, already made.
	Contract *contract.Contract
}

// Read loads the level. It may run on any goroutine.
func (s Source) Read(options levels.Options) (*levels.Level, error) {
	if dropped, ok := s.Files.(*droppedLevel); ok {
		return dropped.open(options)
	}
	return s.read(options)
}

func (s Source) read(options levels.Options) (*levels.Level, error) {
	switch {
	case s.Contract != nil:
		return s.Contract.Level(options)
	case isArchive(s.Name):
		return openArchive(s, options)
	case s.Files != nil:
		return levels.OpenFS(s.Files, s.Name, options)
	}
	return contract.Open(context.Background(), s.Name, options)
}

// Locate returns a file system that holds the source's file, and the file's name in it.
func (s Source) Locate() (files fs.FS, name string) {
	if s.Files != nil {
		return s.Files, s.Name
	}
	return os.DirFS(filepath.Dir(s.Name)), filepath.Base(s.Name)
}

// ResultKey returns what the level's best result is kept under. It reads the level's file; one that has gone counts as empty.
func (s Source) ResultKey() settings.Level {
	var text []byte
	switch {
	case !levels.IsLevelFile(s.Name) && !isArchive(s.Name):
		return settings.BuiltInLevel(s.Name)
	case s.Files != nil:
		text, _ = fs.ReadFile(s.Files, s.Name)
	default:
		text, _ = levels.ReadText(s.Name)
	}
	return settings.LevelFile(s.Name, text)
}

// Shorten leaves the level's folder out of a message about its files.
func (s Source) Shorten(message string) string {
	if folder := filepath.Dir(s.Name); filepath.IsAbs(folder) && filepath.Dir(folder) != folder {
		return strings.ReplaceAll(message, folder+string(filepath.Separator), "")
	}
	return message
}

// Canonical returns the source under the one name that its level has, however it was asked for.
func (s Source) Canonical(level *levels.Level) Source {
	if len(level.Files) == 0 {
		for _, entry := range BuiltIn() {
			if entry.Title == level.Name {
				return entry.Source
			}
		}
	} else if s.Files == nil {
		s.Name = reload.Absolute(s.Name)
	}
	return s
}
