package editor

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"tiptoe/game/internal/safefile"
	"tiptoe/game/overlay/treeview"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// Save implements [treeview.Host]. If only the level's own tree files have been edited, and they
// are on the disk, they are saved where they are. Otherwise the level is saved with them, as the Edit tab does it.
func (t *Trees) Save(mayReplace []string) (where string, err error) {
	edited := t.edited()
	changesLevel := func(c sim.Command) bool { return !c.SwapsTrees() || len(c.Users) > 0 }
	if t.inPlace() && len(edited) > 0 && !slices.ContainsFunc(slices.Concat(t.tab.editor.undo...), changesLevel) {
		return t.saveInPlace(edited, mayReplace)
	}
	for _, file := range t.delivered { // What it saved before is its own to replace.
		if holds(t.tab.store, file) {
			mayReplace = append(slices.Clip(mayReplace), file.Name)
		}
	}
	if where, err = t.tab.form.draft.Save(t.tab.form.name(), mayReplace); err == nil {
		t.delivered, _ = Files(t.tab.editor.Level(), t.tab.form.name())
	}
	return where, err
}

func (t *Trees) saveInPlace(edited []levels.TreeFile, mayReplace []string) (where string, err error) {
	var changed, paths []string
	contents := make([][]byte, len(edited))
	for i, f := range edited {
		onDisk, err := levels.ReadFile(nil, f.Path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
		stored, _ := textIn(t.stored, f.Name)
		written, intact := encodingOf(onDisk, stored)
		if !intact && onDisk != nil {
			changed = append(changed, f.Name)
		}
		if contents[i], err = written.NewEncoder().Bytes([]byte(f.Text)); err != nil {
			return "", err
		}
	}
	if err := treeview.Conflict(changed, mayReplace); err != nil {
		return "", err
	}
	for i, f := range edited {
		if err := safefile.Write(f.Path, contents[i]); err != nil {
			return "", err
		}
		t.stored = append(slices.DeleteFunc(slices.Clone(t.stored), func(old levels.TreeFile) bool { return old.Name == f.Name }), f)
		paths = append(paths, f.Path)
	}
	t.tab.form.draft.MarkSaved()
	return strings.Join(paths, " and "), nil
}

// encodingOf returns the encoding in which a text gives exactly some bytes, so that saving keeps
// their byte order mark. It reports false, with UTF-8, if they hold anything else.
func encodingOf(data []byte, text string) (encoding.Encoding, bool) {
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if encoded, err := e.NewEncoder().Bytes([]byte(text)); err == nil && bytes.Equal(encoded, data) {
			return e, true
		}
	}
	return unicode.UTF8, false
}
