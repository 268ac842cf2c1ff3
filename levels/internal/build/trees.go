package build

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tiptoe/ai/tree/treefile"
	"tiptoe/assets"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
)

const maxTrees = 1024

// treeLoader gathers the tree files that guards name into the level.
type treeLoader struct {
	level *spec.Level
	// files is nil when no file may be read. Names are relative to levelFile.
	files     *files.Reader
	levelFile string
}

// load makes sure that the level holds a tree file which a file in a folder refers to, and returns
// its name there. Where there is no such file, the game's own of that name will do.
func (l *treeLoader) load(folder string, v Value) string {
	ref := strings.ReplaceAll(v.AsText(), `\`, "/")
	if ref == "" {
		return ""
	}
	name := files.Rebase(folder, ref)
	if err := l.add(name); err != nil {
		missing := l.files == nil || errors.Is(err, fs.ErrNotExist)
		if missing && assets.HasTree(ref) {
			return ref
		}
		if full := withTreeEnding(name); missing && (l.add(full) == nil || assets.HasTree(full)) {
			v.Log.Fail(v.Line, fmt.Sprintf("there is no tree file %q", name), fmt.Sprintf("did you mean %q?", full))
		} else {
			v.Log.Fail(v.Line, fmt.Sprint("cannot read the tree: ", err), "")
		}
	}
	return path.Clean(name)
}

// withTreeEnding completes "lazy", "lazy.tree" or "lazy.yaml" to "lazy.tree.yaml".
func withTreeEnding(name string) string {
	for _, ending := range []string{".yml", ".yaml", ".tree"} {
		name = strings.TrimSuffix(name, ending)
	}
	return name + ".tree.yaml"
}

func (l *treeLoader) add(ref string) error {
	name := path.Clean(ref)
	if slices.ContainsFunc(l.level.Trees, func(t spec.TreeFile) bool { return t.Name == name }) {
		return nil
	}
	if l.files == nil {
		return fmt.Errorf("%s did not come with the level; remove the guard's tree", name)
	}
	if len(l.level.Trees) == maxTrees {
		return fmt.Errorf("%s is past the limit of %d tree files a level; use fewer", name, maxTrees)
	}
	file, err := l.files.Beside(l.levelFile, ref)
	if err != nil {
		return err
	}
	text, err := l.files.ReadText(file)
	if err != nil {
		return err
	}
	l.level.Trees = append(l.level.Trees, spec.TreeFile{Name: name, Path: file, Text: string(text)})
	// A mistake in the tree is reported when it is built, and a missing include may be one of the game's own.
	includes, _ := treefile.Includes(file, text)
	for _, include := range includes {
		include = files.Rebase(path.Dir(name), include)
		if err := l.add(include); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
