package window

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// acceptDrop opens a level that was dropped on the window.
func (a *app) acceptDrop() {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		from, err := droppedLevel(dropped)
		if a.notices.report(err); err == nil {
			a.open(from, filepath.Base(from.name))
		}
	}
}

// droppedLevel picks the level among dropped files and folders, which may bring its tilesets and trees along.
func droppedLevel(dropped fs.FS) (source, error) {
	var best source
	// A folder that cannot be read holds no level, and one far down is not what was meant.
	_ = fs.WalkDir(dropped, ".", func(name string, file fs.DirEntry, err error) error {
		switch {
		case err != nil, file.IsDir() && strings.Count(name, "/") > 0:
			return fs.SkipDir
		case file.IsDir(), !isLevelName(file.Name()), best.name != "" && extensionRank(name) >= extensionRank(best.name):
			return nil
		}
		best = source{name, dropped}
		if onDisk, ok := file.(ebiten.AbsPather); ok {
			best = source{name: onDisk.AbsPath()}
		}
		return nil
	})
	if best.name == "" {
		return best, errors.New("that is not a level; drop a .yaml, .txt, .tmx, .tmj, .json, .map or .zip file")
	}
	return best, nil
}

// extensionRank ranks names by how often such a file is something else, like a tileset or a note.
func extensionRank(name string) int {
	return slices.Index([]string{".json", ".txt", ".zip"}, strings.ToLower(filepath.Ext(name)))
}
