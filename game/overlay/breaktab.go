package overlay

import (
	"strings"
	"tiptoe/game/overlay/breakpoints"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
)

// breakTab sets breakpoints.
type breakTab struct {
	*target
	breaks *breakpoints.Set
	// page chooses among tasks, queries, acts and subtrees.
	page int
}

func (*breakTab) Name() string { return "Break" }

func (t *breakTab) Build(k *panel.Kit) ui.Widget {
	list := k.List(27+k.SpareLines, t.rows)
	list.Press = func(i int) {
		if points := t.points(); i < len(points) {
			t.breaks.Toggle(points[i])
		}
	}
	return k.Column(
		k.Heading("Stop time when"),
		k.WithTip(k.Switch("The inspected guard wakes", &t.breaks.OnWake), "Click a guard to inspect it. Key: B"),
		k.Rule(),
		k.Heading("Or when one of these starts"),
		k.Switch("Only for the inspected guard", &t.breaks.OnlySelected),
		k.Options(&t.page, "Tasks", "Queries", "Acts", "Subtrees"),
		list,
	)
}

// points lists what the level's trees hold of the chosen sort.
func (t *breakTab) points() (points []breakpoints.Point) {
	names := t.match.Guards.Library().Names()
	sort := [...]struct {
		names   []string
		event   sim.EventType
		queries bool
	}{
		{names.Tasks, sim.TaskEvent, false}, {names.Tasks, sim.TaskEvent, true}, {names.Acts, sim.ActEvent, false}, {names.Subtrees, sim.SubtreeEvent, false},
	}[t.page]
	for _, name := range sort.names {
		if strings.HasPrefix(name, "query ") == sort.queries {
			points = append(points, breakpoints.Point{Type: sort.event, Name: name})
		}
	}
	return points
}

func (t *breakTab) rows(rows []panel.Row) []panel.Row {
	for i, point := range t.points() {
		row := panel.Row{Text: point.Name, Ink: ui.Muted, Mark: panel.Ring, MarkInk: ui.Faint, Pressable: true, Key: i}
		if t.breaks.Has(point) {
			row.Ink, row.Mark, row.MarkInk, row.Bar, row.Tint = ui.Paper, panel.Dot, ui.Danger, 1, ui.Danger.Fade(0.16)
		}
		rows = append(rows, row)
	}
	return rows
}
