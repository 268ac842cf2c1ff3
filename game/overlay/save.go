package overlay

import (
	"cmp"
	"errors"

	"github.com/ebitenui/ebitenui/widget"

	"tiptoe/game/overlay/sheet"
	"tiptoe/game/ui"
	"tiptoe/game/window/editor"
)

// saving is the state of the part that saves the level.
type saving struct {
	field *widget.TextInput
	// asked is the name under which the user was asked to replace some files, and taken lists them.
	asked  string
	taken  []string
	result sheet.Row
}

func (o *Overlay) savePart() ui.Widget {
	p, k := &o.panels, o.panels.kit
	name := o.saving.field
	o.saving.field = k.Field(0, "my-level", func(string) { o.save(nil) })
	if name != nil {
		o.saving.field.SetText(name.GetText())
	}
	return k.Column(
		k.Heading("Save as a level"),
		k.Spread(0, o.saving.field, k.Button("Save", func() { o.save(nil) })),
		k.List(2, func(rows []sheet.Row) []sheet.Row { return append(rows, o.saving.result) }),
		p.shownWhen(o.saving.asking, k.Grid(2,
			k.Button("Replace", func() { o.save(o.saving.taken) }),
			k.Button("Cancel", func() { o.saving.taken, o.saving.result = nil, remark("Nothing was saved.") }),
		)),
	)
}

func (s *saving) name() string { return cmp.Or(s.field.GetText(), "my-level") }

func (s *saving) asking() bool { return len(s.taken) > 0 && s.asked == s.name() }

func (o *Overlay) save(mayReplace []string) {
	s := &o.saving
	where, err := o.draft.Save(s.name(), mayReplace)
	taken, _ := errors.AsType[editor.TakenError](err)
	s.asked, s.taken, s.result = s.name(), taken.Names, remark("Saved "+where)
	if s.result.Ink = ui.Player; err != nil {
		s.result.Text, s.result.Ink = sentence(err), ui.Caution
	}
	s.result.Tip = s.result.Text
	o.panels.screen.StopTyping()
	o.panels.touch()
}

func (o *Overlay) startDraft(host Host) {
	if o.draft != nil {
		o.draft.Close()
	}
	o.draft = editor.NewDraft(o.editor, editor.UserStore(host.SaveDir))
}

// KeepEdits keeps the draft of unsaved edits up to date. Call it on every update, also under a menu.
func (o *Overlay) KeepEdits() error {
	before := o.draft.Where()
	err := o.draft.Update()
	if where := o.draft.Where(); where != before && !o.saving.asking() {
		if o.saving.result = (sheet.Row{}); where != "" {
			o.saving.result = remark("Unsaved edits are kept as " + where)
			o.saving.result.Tip = o.saving.result.Text
		}
	}
	return err
}

// Rescue writes the draft at once, and returns a sentence that says where it is, or "" if
// nothing is unsaved. Call it before giving a match up.
func (o *Overlay) Rescue() (said string, err error) {
	if err := o.draft.Flush(); err != nil || o.draft.Where() == "" {
		return "", err
	}
	return "Your unsaved edits to the level are kept as " + o.draft.Where(), nil
}
