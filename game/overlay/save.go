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
			k.Button("Cancel", func() { o.saving = saving{field: o.saving.field, result: remark("Nothing was saved.")} }),
		)),
	)
}

func (s *saving) name() string { return cmp.Or(s.field.GetText(), "my-level") }

func (s *saving) asking() bool { return len(s.taken) > 0 && s.asked == s.name() }

func (o *Overlay) save(mayReplace []string) {
	s := &o.saving
	where, err := o.draft.Save(o.match, o.host.SaveDir, s.name(), mayReplace)
	taken, _ := errors.AsType[editor.TakenError](err)
	s.asked, s.taken, s.result = s.name(), taken.Names, remark("Saved "+where)
	if s.result.Ink = ui.Player; err != nil {
		s.result.Text, s.result.Ink = sentence(err), ui.Caution
	}
	s.result.Tip = s.result.Text
	o.panels.screen.StopTyping()
	o.panels.touch()
}

// Rescue keeps unsaved edits to the level as a new file, and returns a sentence that says
// where, or "" if there are none. Call it before giving a match up: it may move its time.
func (o *Overlay) Rescue() (said string, err error) {
	where, err := o.draft.Rescue(o.host.Timeline, o.host.SaveDir)
	if where == "" {
		return "", err
	}
	return "Your unsaved edits to the level are kept as " + where, nil
}
