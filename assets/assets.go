// Package assets holds the files that are built into the game.
package assets

import (
	"embed"
	"path"

	"tiptoe/levels"
)

//go:embed trees/*.tree.yaml
var files embed.FS

// Trees returns the tree files that define the game's guards.
func Trees() []levels.TreeFile {
	entries, _ := files.ReadDir("trees") // Embedded files cannot fail to read.
	trees := make([]levels.TreeFile, len(entries))
	for i, entry := range entries {
		text, _ := files.ReadFile(path.Join("trees", entry.Name()))
		trees[i] = levels.TreeFile{Name: entry.Name(), Text: string(text)}
	}
	return trees
}
