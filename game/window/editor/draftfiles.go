package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"tiptoe/game/internal/userfiles"
	"tiptoe/levels"
)

const draftPrefix = "unsaved-edits-"

// draftFiles is one draft in a store: unsaved-edits-N.yaml, and its tree files in
// the folder unsaved-edits-N. It replaces and removes only what it wrote itself.
type draftFiles struct {
	store userfiles.Store
	// name is unsaved-edits-N, or empty while there is no draft.
	name string
	// written holds the text of each file, by its name.
	written map[string][]byte
}

// write brings the draft up to date, under the first free name if it has none.
func (d *draftFiles) write(level *levels.Level) error {
	const mark = " (unsaved edits)"
	level.Name = strings.TrimSuffix(level.Name, mark) + mark
	if d.intact() {
		if err := d.update(level); !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	for n := 1; ; n++ {
		d.name, d.written = fmt.Sprint(draftPrefix, n), map[string][]byte{}
		if d.store.Has(d.name) || d.store.Has(d.name+".yaml") {
			continue
		}
		err := d.update(level)
		if err != nil {
			_ = d.remove() // Tree files without their level are only litter.
		}
		if !errors.Is(err, fs.ErrExist) { // Else another window was quicker to the name.
			return err
		}
	}
}

func (d *draftFiles) update(level *levels.Level) error {
	if err := levels.CheckSavable(level); err != nil {
		return err
	}
	files, _ := filesUnder(d.name, level, d.name+".yaml")
	for _, file := range files {
		write := d.store.Create
		if old, ours := d.written[file.Name]; ours && slices.Equal(old, file.Text) {
			continue
		} else if ours {
			write = d.store.Write
		}
		if err := write(file.Name, file.Text); err != nil {
			return err
		}
		d.written[file.Name] = file.Text
	}
	return nil
}

// intact reports whether there is a draft, and nobody else has changed, moved or removed any of it.
func (d *draftFiles) intact() bool {
	for name, text := range d.written {
		if !holds(d.store, File{name, text}) {
			return false
		}
	}
	return d.name != ""
}

// remove deletes the draft, unless somebody has made it their own.
func (d *draftFiles) remove() (err error) {
	if d.intact() {
		// The level sorts before its folder, so it is never left without its trees.
		for _, name := range slices.Sorted(maps.Keys(d.written)) {
			if err = d.store.Remove(name); err != nil {
				break
			}
		}
	}
	d.forget()
	return err
}

func (d *draftFiles) forget() { d.name, d.written = "", nil }

// where says where the draft is, or returns "" if there is none.
func (d *draftFiles) where() string {
	if d.name == "" {
		return ""
	}
	return d.store.Locate(d.name + ".yaml")
}

var draftFolderPattern = regexp.MustCompile(`^` + draftPrefix + `\d+/`)

// draftFolderOf returns "unsaved-edits-N/" for the trees of a level that was opened from a draft, or else "".
func draftFolderOf(trees []levels.TreeFile) (folder string) {
	for i, tree := range trees {
		found := draftFolderPattern.FindString(tree.Name)
		if i > 0 && found != folder {
			return ""
		}
		folder = found
	}
	return folder
}
