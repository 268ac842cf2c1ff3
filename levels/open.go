package levels

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/levels/internal/files"
)

// Options says how to people a level.
type Options struct {
	// Seed decides generated patrols and the plan of the city.
	Seed uint64
	// Guards is the exact number of guards: the level's first ones, then
	// generated patrols. [OwnGuards] keeps the level's own.
	Guards int
}

// OwnGuards as [Options].Guards asks for the guards that the level has.
const OwnGuards = -1

// Open loads a built-in level by its ID, or else a level file. An error lists
// every mistake found, one a line, each with its file, place, cause and remedy.
func Open(nameOrPath string, options Options) (*Level, error) {
	if d := openBuiltIn(nameOrPath, options); d != nil {
		level, err := d.finish(options)
		if err == nil {
			level.Files = nil
		}
		return level, err
	}
	if !strings.ContainsAny(nameOrPath, `./\`) {
		return nil, unknownBuiltIn(nameOrPath)
	}
	return readFile(&files.Reader{}, nameOrPath).finish(options)
}

// OpenFS is [Open] for a level file in a file system of its own, which must
// also hold the files that the level refers to.
func OpenFS(fsys fs.FS, name string, options Options) (*Level, error) {
	return readFile(&files.Reader{FS: fsys}, name).finish(options)
}

// Parse loads a level from YAML text, such as that of [Marshal], and reads no
// file: trees must hold the tree files that it names. The name is for messages.
func Parse(name string, text []byte, trees []TreeFile, options Options) (*Level, error) {
	d := newDraft(nil, name)
	d.Trees = slices.Clone(trees)
	d.readYAML(files.Text(text))
	return d.finish(options)
}

// IsLevelFile reports whether a file's name is that of a level.
func IsLevelFile(name string) bool {
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	return formatOf(name) != nil && !strings.EqualFold(filepath.Ext(stem), ".tree")
}

// formatOf returns the reader for a file's extension, or nil.
func formatOf(name string) func(*draft, []byte) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".yaml", ".yml":
		return (*draft).readYAML
	case ".txt":
		return (*draft).readText
	case ".tmx", ".tmj", ".json":
		return (*draft).readTiled
	case ".map":
		return (*draft).readMovingAI
	}
	return nil
}

func readFile(reader *files.Reader, name string) *draft {
	d := newDraft(reader, name)
	text, err := reader.ReadText(name)
	switch read := formatOf(name); {
	case err != nil:
		d.add(err)
	case read == nil:
		d.fail(0, fmt.Sprintf("%q is not the extension of a level", filepath.Ext(name)),
			"use a .yaml, .txt, .tmx, .tmj, .json or .map file")
	default:
		read(d, text)
	}
	return d
}

// stem returns a file's name without its folder and extension.
func stem(name string) string {
	return strings.TrimSuffix(path.Base(filepath.ToSlash(name)), filepath.Ext(name))
}

// ReadText reads a regular file within the size limit and returns it as UTF-8.
func ReadText(path string) ([]byte, error) { return new(files.Reader).ReadText(path) }
