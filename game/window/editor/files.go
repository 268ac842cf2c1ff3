package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/game/internal/safefile"
	"tiptoe/levels"
)

// File is a file of a saved level.
type File struct {
	// Name is relative to the level's folder, with forward slashes.
	Name string
	Text []byte
}

// Files returns a level's tree files and, last, the level itself under a name that the user gave.
func Files(level *levels.Level, name string) ([]File, error) {
	name = strings.TrimSuffix(strings.TrimSpace(name), ".yaml") + ".yaml"
	if name[0] == '.' || strings.ContainsAny(name, `/\:*?"<>|`) || !filepath.IsLocal(name) || !levels.IsLevelFile(name) {
		return nil, errors.New("give the level a plain name, such as my-level")
	}
	return filesUnder("", level, name)
}

// filesUnder is [Files] for a checked name, with the tree files in a subfolder.
func filesUnder(treeFolder string, level *levels.Level, name string) ([]File, error) {
	// Tree files from above the level's own folder move down together, so that their includes still hold.
	var folder string
	for _, tree := range level.Trees {
		for strings.HasPrefix(path.Join(folder, tree.Name), "../") {
			folder = path.Join(folder, "trees")
		}
	}
	folder = path.Join(treeFolder, folder)
	var files []File
	for _, tree := range level.Trees {
		if path.IsAbs(tree.Name) || !filepath.IsLocal(path.Join(folder, tree.Name)) {
			return nil, fmt.Errorf("%s cannot be saved beside the level; name it by a relative path", tree.Name)
		}
		files = append(files, File{path.Join(folder, tree.Name), []byte(tree.Text)})
	}
	moved := *level
	moved.Guards = slices.Clone(level.Guards)
	for i := range moved.Guards {
		if g := &moved.Guards[i]; slices.ContainsFunc(level.Trees, func(tree levels.TreeFile) bool { return tree.Name == g.Tree }) {
			g.Tree = path.Join(folder, g.Tree)
		}
	}
	return append(files, File{name, levels.Marshal(&moved)}), nil
}

// TakenError lists the files that saving would overwrite.
type TakenError struct{ Names []string }

// Error says which they are.
func (e TakenError) Error() string { return "this would replace " + strings.Join(e.Names, " and ") }

// Write writes files into a folder. If any is there with other content and not
// among those that it may replace, it writes nothing and returns a [TakenError].
func Write(folder string, files []File, mayReplace []string) error {
	var taken []string
	var due []File
	for _, file := range files {
		old, err := levels.ReadText(file.in(folder))
		if err == nil && slices.Equal(old, file.Text) {
			continue
		}
		if _, err := os.Lstat(file.in(folder)); err == nil {
			taken = append(taken, file.Name)
		}
		due = append(due, file)
	}
	if slices.ContainsFunc(taken, func(name string) bool { return !slices.Contains(mayReplace, name) }) {
		return TakenError{taken}
	}
	for _, file := range due {
		write := safefile.Create
		if slices.Contains(taken, file.Name) {
			write = safefile.Write
		}
		if err := write(file.in(folder), file.Text); errors.Is(err, fs.ErrExist) {
			return TakenError{[]string{file.Name}}
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (f File) in(folder string) string { return filepath.Join(folder, filepath.FromSlash(f.Name)) }
