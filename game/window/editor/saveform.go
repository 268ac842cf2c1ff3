package editor

import (
	"cmp"
	"errors"

	"github.com/ebitenui/ebitenui/widget"

	"tiptoe/game/overlay/panel"
	"tiptoe/game/overlay/treeview"
	"tiptoe/game/ui"
)

const defaultName = "my-level"

// saveForm saves the level under a name, and asks before it replaces a file.
type saveForm struct {
	draft *Draft
	field *widget.TextInput
	// taken lists the files that the user is being asked about.
	taken  []string
	status panel.Row
}

func (f *saveForm) build(k *panel.Kit) ui.Widget {
	old := f.field
	if f.field = k.Field(0, defaultName, func(string) { f.save(nil) }); old != nil {
		f.field.SetText(old.GetText())
	}
	return k.Column(
		k.Heading("Save as a level"),
		k.ShownWhen(func() bool { return !f.asking() }, k.Spread(0, f.field, k.Button("Save", func() { f.save(nil) }))),
		k.ShownWhen(f.asking, k.Grid(2,
			k.Button("Replace", func() { f.save(f.taken) }),
			k.Button("Cancel", func() { f.taken, f.status = nil, panel.Remark("Nothing was saved.") }),
		)),
		k.List(2, func(rows []panel.Row) []panel.Row { return append(rows, f.status) }),
	)
}

// name is the one that the user has given the level.
func (f *saveForm) name() string {
	if f.field == nil {
		return defaultName
	}
	return cmp.Or(f.field.GetText(), defaultName)
}

func (f *saveForm) asking() bool { return len(f.taken) > 0 }

func (f *saveForm) save(mayReplace []string) {
	where, err := f.draft.Save(f.name(), mayReplace)
	taken, _ := errors.AsType[treeview.ConflictError](err)
	f.taken = taken.Names
	if f.show("Saved "+where, ui.Player); err != nil {
		f.show(sentence(err), ui.Caution)
	}
}

func (f *saveForm) update() error {
	before := f.draft.Where()
	err := f.draft.Update()
	if where := f.draft.Where(); where != before && !f.asking() {
		if f.show("", ui.Muted); where != "" {
			f.show("Unsaved edits are kept as "+where, ui.Muted)
		}
	}
	return err
}

func (f *saveForm) show(text string, ink ui.Color) {
	f.status = panel.Remark(text)
	f.status.Ink, f.status.Tip = ink, text
}
