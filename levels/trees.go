package levels

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// readTree makes sure that the tree file a guard names is in Trees, and returns its name there.
func (d *draft) readTree(n *node) string {
	name := strings.ReplaceAll(d.text(n, "tree"), `\`, "/")
	if name == "" {
		return ""
	}
	if err := d.addTree(name); err != nil {
		d.fail(n.Line, fmt.Sprint("cannot read the tree: ", err), "")
	}
	return path.Clean(name)
}

func (d *draft) addTree(ref string) error {
	name := path.Clean(ref)
	if slices.ContainsFunc(d.Trees, func(t TreeFile) bool { return t.Name == name }) {
		return nil
	}
	if d.reader == nil {
		return fmt.Errorf("%s did not come with the level; remove the guard's tree", name)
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
	return nil
}
