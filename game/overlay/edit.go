package overlay

import (
	"cmp"
	"errors"

	"github.com/ebitenui/ebitenui/widget"

	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/sandbox"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
	"tiptoe/levels"
)

// saving is the state of the part that saves the level.
type saving struct {
	field *widget.TextInput
	// asked is the name under which the user was asked to replace some files, and taken lists them.
	asked  string
	taken  []string
	result sheet.Row
}

func (o *Overlay) editPage() ui.Widget {
	p, k, t := &o.panels, o.panels.kit, &o.tools
	buttons := func(columns int, first, last tool) ui.Widget {
		grid := k.Grid(columns)
		for each := first; each <= last; each++ {
			grid.AddChild(k.Button(each.info().name, func() { o.chooseTool(each) }).LitWhen(func() bool { return t.tool == each }))
		}
		return grid
	}
	var kinds []string
	for kind := range levels.Dog + 1 {
		kinds = append(kinds, kind.String())
	}
	name := o.saving.field
	o.saving.field = k.Field(0, "my-level", func(string) { o.save(nil) })
	if name != nil {
		o.saving.field.SetText(name.GetText())
	}
	return k.Column(
		buttons(1, inspectTool, inspectTool),
		k.Heading("Guards"), buttons(4, placeTool, patrolTool),
		k.Spread(1, k.Live(k.Small, 60, func() string { return "How many" }), k.Tabs([]string{"1", "10", "100"}, func() int { return t.many }, func(i int) { t.many = i })),
		k.Tabs(kinds, func() int { return t.kind }, func(i int) { t.kind = i }),
		k.Heading("Map"), buttons(3, wallTool, eraseTool),
		k.Heading("Trouble"), buttons(3, noiseTool, playerTool),
		p.tipped(k.Toggle("Invisible player", func() bool { return o.match.Player.Invisible }, o.setInvisible), "No guard sees, hears or feels the player. Key: I"),
		k.List(4, o.toolRows),
		k.Grid(2,
			p.tipped(p.enabledWhen(func() bool { return o.editor.CanUndo() }, k.Button("Undo", o.undo)), "Key: Z"),
			p.tipped(p.enabledWhen(func() bool { return o.editor.CanRedo() }, k.Button("Redo", o.redo)), "Key: Y"),
		),
		k.Rule(),
		k.Heading("Save as a level"),
		k.Spread(0, o.saving.field, k.Button("Save", func() { o.save(nil) })),
		k.List(2, func(rows []sheet.Row) []sheet.Row { return append(rows, o.saving.result) }),
		p.shownWhen(o.saving.asking, k.Grid(2,
			k.Button("Replace", func() { o.save(o.saving.taken) }),
			k.Button("Keep", func() { o.saving = saving{field: o.saving.field} }),
		)),
	)
}

func (o *Overlay) chooseTool(t tool) {
	o.beginEdit()
	if o.tools.tool, o.tools.refusal = t, nil; t == patrolTool {
		o.painter.On[layers.Routes] = true
	}
}

func (o *Overlay) toolRows(rows []sheet.Row) []sheet.Row {
	rows = append(rows, remark(o.tools.tool.info().help))
	if refusal := o.tools.refusal; refusal != nil {
		rows = append(rows, sheet.Row{Text: sentence(refusal), Ink: ui.Caution, Wraps: true})
	}
	return rows
}

func (o *Overlay) setInvisible(on bool) {
	o.beginEdit()
	o.edited(o.editor.Do(sim.SetInvisible(on)))
}

func (o *Overlay) undo() { o.edited(o.editor.Undo()) }

func (o *Overlay) redo() { o.edited(o.editor.Redo()) }

func (s *saving) name() string { return cmp.Or(s.field.GetText(), "my-level") }

func (s *saving) asking() bool { return len(s.taken) > 0 && s.asked == s.name() }

func (o *Overlay) save(mayReplace []string) {
	s, said := &o.saving, ""
	files, err := sandbox.Files(o.match.Level(), s.name())
	if err == nil {
		said, err = sandbox.Deliver(o.host.SaveDir, files, mayReplace)
	}
	taken, _ := errors.AsType[sandbox.TakenError](err)
	s.asked, s.taken, s.result = s.name(), taken.Names, remark(said)
	if s.result.Ink = ui.Player; err != nil {
		s.result.Text, s.result.Ink = sentence(err), ui.Caution
	}
	s.result.Tip = s.result.Text
	o.panels.screen.StopTyping()
	o.panels.touch()
}
