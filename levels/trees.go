package levels

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tiptoe/ai/tree/treefile"
)

const mostTrees = 1024

// readTree makes sure that the tree file a guard names is in Trees, and returns its name there.
func (d *draft) readTree(n *node) string {
	name := strings.ReplaceAll(d.text(n, "tree"), `\`, "/")
	if name == "" {
		return ""
	}
	if err := d.addTree(name); err != nil {
		if full := withTreeEnding(name); errors.Is(err, fs.ErrNotExist) && d.addTree(full) == nil {
			d.fail(n.Line, fmt.Sprintf("there is no tree file %q", name), fmt.Sprintf("did you mean %q?", full))
		} else {
			d.fail(n.Line, fmt.Sprint("cannot read the tree: ", err), "")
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

// isTree reports whether a file has a tree file's keys and none of a level's content.
func isTree(root *node) bool {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return root.Get(key) != nil })
	}
	return has("tree", "include", "subtrees", "conditions") && !has("map", "guards", "things")
}

func (d *draft) addTree(ref string) error {
	name := path.Clean(ref)
	if slices.ContainsFunc(d.Trees, func(t TreeFile) bool { return t.Name == name }) {
		return nil
	}
	if d.reader == nil {
		return fmt.Errorf("%s did not come with the level; remove the guard's tree", name)
	}
	if len(d.Trees) == mostTrees {
		return fmt.Errorf("%s is past the limit of %d tree files a level; use fewer", name, mostTrees)
	}
	file, err := d.reader.Beside(d.file, ref)
	if err != nil {
		return err
	}
	text, err := d.reader.ReadText(file)
	if err != nil {
		return err
	}
	d.Trees = append(d.Trees, TreeFile{Name: name, Path: file, Text: string(text)})
	// A mistake in the tree is reported when it is built, and a missing include may be one of the game's own.
	includes, _ := treefile.Includes(file, text)
	for _, include := range includes {
		include = strings.ReplaceAll(include, `\`, "/")
		if !path.IsAbs(include) && !strings.Contains(include, "://") {
			include = path.Join(path.Dir(name), include)
		}
		if err := d.addTree(include); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
