package overlay

import (
	"fmt"
	"slices"

	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/ui"
)

// flag returns a switch for a variable.
func (o *Overlay) flag(label string, value *bool) *ui.Control {
	return o.panels.kit.Toggle(label, func() bool { return *value }, func(on bool) { *value = on })
}

func (o *Overlay) layersPage() ui.Widget {
	k := o.panels.kit
	page := k.Column()
	for layer := range layers.Count {
		page.AddChild(o.flag(layer.Info().Name, &o.painter.On[layer]), k.Legend(layer.Legend()))
	}
	page.AddChild(
		k.Rule(),
		o.flag("Only the inspected guard", &o.painter.OnlySelected),
		k.Legend([]sheet.Chip{{Text: fmt.Sprintf("or else cones to routes for the %d nearest the middle", layers.MostDetailed)}}),
	)
	return page
}

func (o *Overlay) breakPage() ui.Widget {
	p, k := &o.panels, o.panels.kit
	tasks := k.List(29+p.spare, o.taskRows)
	tasks.Press = func(i int) { o.breaks.ToggleTask(o.taskNames()[i]) }
	return k.Column(
		k.Heading("Stop time when"),
		p.tipped(o.flag("The inspected guard wakes", &o.breaks.OnWake), "Click a guard to inspect it. Key: B"),
		k.Rule(),
		k.Heading("Or when one of these starts"),
		o.flag("Only for the inspected guard", &o.breaks.OnlyChosen),
		tasks,
	)
}

func (o *Overlay) taskNames() []string {
	return slices.Compact(slices.Sorted(slices.Values(o.match.Trees.KindNames())))
}

func (o *Overlay) taskRows(rows []sheet.Row) []sheet.Row {
	for i, name := range o.taskNames() {
		row := sheet.Row{Text: name, Ink: ui.Muted, Mark: sheet.Ring, MarkInk: ui.Faint, Pressable: true, Key: i}
		if o.breaks.OnTask(name) {
			row.Ink, row.Mark, row.MarkInk, row.Bar, row.Tint = ui.Paper, sheet.Dot, ui.Danger, 1, ui.Danger.Fade(0.16)
		}
		rows = append(rows, row)
	}
	return rows
}
