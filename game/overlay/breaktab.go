package overlay

import (
	"slices"

	"tiptoe/game/overlay/breakpoints"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
)

// breakTab sets breakpoints.
type breakTab struct {
	*target
	breaks *breakpoints.Set
}

func (breakTab) Name() string { return "Break" }

func (t breakTab) Build(k *panel.Kit) ui.Widget {
	tasks := k.List(29+k.SpareLines, t.taskRows)
	tasks.Press = func(i int) { t.breaks.ToggleTask(t.taskNames()[i]) }
	return k.Column(
		k.Heading("Stop time when"),
		k.WithTip(k.Switch("The inspected guard wakes", &t.breaks.OnWake), "Click a guard to inspect it. Key: B"),
		k.Rule(),
		k.Heading("Or when one of these starts"),
		k.Switch("Only for the inspected guard", &t.breaks.OnlySelected),
		tasks,
	)
}

func (t breakTab) taskNames() []string {
	return slices.Compact(slices.Sorted(slices.Values(t.match.Trees.KindNames())))
}

func (t breakTab) taskRows(rows []panel.Row) []panel.Row {
	for i, name := range t.taskNames() {
		row := panel.Row{Text: name, Ink: ui.Muted, Mark: panel.Ring, MarkInk: ui.Faint, Pressable: true, Key: i}
		if t.breaks.OnTask(name) {
			row.Ink, row.Mark, row.MarkInk, row.Bar, row.Tint = ui.Paper, panel.Dot, ui.Danger, 1, ui.Danger.Fade(0.16)
		}
		rows = append(rows, row)
	}
	return rows
}
