package overlay

import (
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
	"tiptoe/levels"
)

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
	for _, kind := range levels.BuiltInKinds().Guards {
		kinds = append(kinds, string(kind.Kind))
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
		o.savePart(),
	)
}

func (o *Overlay) chooseTool(t tool) {
	o.editor.Begin()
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
	o.editor.Begin()
	o.edited(o.editor.Do(sim.SetInvisible(on)))
}

func (o *Overlay) undo() { o.edited(o.editor.Undo()) }

func (o *Overlay) redo() { o.edited(o.editor.Redo()) }
