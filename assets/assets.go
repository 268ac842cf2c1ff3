// Package assets holds the files that are built into the game.
package assets

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tiptoe/levels/spec"
)

//go:embed trees/*.tree.yaml
var files embed.FS

// Trees returns the tree files that define the game's guards.
func Trees() []spec.TreeFile {
	entries, _ := files.ReadDir("trees") // Embedded files cannot fail to read.
	trees := make([]spec.TreeFile, len(entries))
	for i, entry := range entries {
		text, _ := files.ReadFile(path.Join("trees", entry.Name()))
		trees[i] = spec.TreeFile{Name: entry.Name(), Text: string(text)}
	}
	return trees
}

// HasTree reports whether one of the game's tree files has a name, in any letter case.
func HasTree(name string) bool {
	entries, _ := files.ReadDir("trees")
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), name) })
}
