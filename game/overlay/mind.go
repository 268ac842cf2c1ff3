package overlay

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/dossier"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/ui"
)

// treeRows shows each node on a line, with the condition of its branch and its last answer.
func (o *Overlay) treeRows(rows []sheet.Row) []sheet.Row {
	in := &o.inspector
	trace, running := o.match.Trees.Trace(in.dossier.ID), nobody
	for _, line := range in.outline.Lines(trace) {
		rows = append(rows, nodeRow(line))
		if line.Running {
			running = line.Node
		}
	}
	if running != in.running {
		in.running = running
		in.tree.Reveal(func(row sheet.Row) bool { return row.Key == running })
	}
	switch {
	case len(rows) == 0:
		return append(rows, remark("It has no tree just now."))
	case trace.Outcome != 0:
		return append(rows, remark(fmt.Sprintf("The tree has finished: %v.", trace.Outcome)))
	}
	return rows
}

func nodeRow(line dossier.Line) sheet.Row {
	row := sheet.Row{
		Text: line.Text(), Tip: line.Text(), Ink: ui.Muted, Indent: line.Depth,
		Mark: sheet.Blank, MarkInk: ui.Faint, Pressable: line.Parent, Key: line.Node,
	}
	switch {
	case line.Folded:
		row.Mark = sheet.Folded
	case line.Parent:
		row.Mark = sheet.Unfolded
	case line.Running:
		row.Mark = sheet.Dot
	}
	if line.Running {
		row.Ink, row.MarkInk, row.Bar, row.Tint = ui.Paper, ui.Lamp, 1, ui.Lamp.Fade(0.1)
	}
	if line.Running && !line.Parent {
		row.Style, row.Ink, row.Tint = sheet.Strong, ui.Lamp, ui.Lamp.Fade(0.2)
	}
	if d := line.Decorator; d != nil {
		row.Aside, row.Tip = "if "+d.Label, row.Text+", if\n"+dossier.Answers(*d)
		row.Cells[0] = [...]sheet.Cell{
			tree.Unasked: {Text: "not asked", Ink: ui.Faint},
			tree.No:      {Text: "no", Ink: ui.Danger.Mix(ui.Muted, 0.3)},
			tree.Yes:     {Text: "yes", Ink: ui.Player},
		}[d.Answer]
	}
	return row
}

func (o *Overlay) knowledgeRows(rows []sheet.Row) []sheet.Row {
	d := o.inspector.dossier
	rows = append(rows, header("Percepts"))
	percepts := d.Percepts()
	for _, p := range percepts {
		row := sheet.Row{Text: p.What, Mark: sheet.Ring, MarkInk: layers.AttitudeColor(p.Attitude), Cells: [3]sheet.Cell{{Text: p.Where, Ink: ui.Muted}}}
		if row.Tip = fmt.Sprintf("%s, %v", p.What, p.Attitude); p.Active {
			row.Mark = sheet.Dot
		}
		rows = append(rows, row)
	}
	if len(percepts) == 0 {
		rows = append(rows, sheet.Row{Text: "None.", Ink: ui.Muted})
	}
	rows = append(rows, header("Route"), sheet.Row{Text: d.Route(), Wraps: true}, header("Facts"))
	for _, entry := range d.Facts() {
		const longestCell = 24
		row := sheet.Row{Text: entry.Name, Ink: ui.Muted, Cells: [3]sheet.Cell{{Text: entry.Value}}}
		if len(entry.Value) > longestCell {
			row = sheet.Row{Text: entry.Name + ": " + entry.Value, Ink: ui.Muted, Tip: entry.Value}
		}
		rows = append(rows, row)
	}
	return rows
}

func (o *Overlay) queryRows(rows []sheet.Row) []sheet.Row {
	d := o.inspector.dossier
	shown := d.Query(o.inspector.query)
	for i, run := range d.Queries() {
		row := sheet.Row{
			Text: run.Query, Mark: sheet.Folded, Pressable: true, Key: i,
			Cells: [3]sheet.Cell{{Text: fmt.Sprintf("%d items, tick %d", len(run.Items), run.Tick), Ink: ui.Muted}},
		}
		if run.Query != shown.Query {
			rows = append(rows, row)
			continue
		}
		row.Mark, row.Ink, row.MarkInk = sheet.Unfolded, ui.Lamp, ui.Lamp
		rows = itemRows(append(rows, row), run)
	}
	if len(rows) == 0 {
		rows = append(rows, remark("It has run no query lately. Guards ask for cover, for places to search and for the nearest armory."))
	}
	return rows
}

// itemRows lists the best items of a run, and how many each filter dropped.
func itemRows(rows []sheet.Row, run query.Trace) []sheet.Row {
	const best = 8
	var kept []query.TracedItem
	dropped := map[string]int{}
	for _, item := range run.Items {
		if item.DroppedBy == "" {
			kept = append(kept, item)
		} else {
			dropped[item.DroppedBy]++
		}
	}
	slices.SortStableFunc(kept, func(a, b query.TracedItem) int { return cmp.Compare(b.Total, a.Total) })
	for _, item := range kept[:min(best, len(kept))] {
		row := sheet.Row{
			Text: item.Place.String(), Indent: 1, Mark: sheet.Blank, Tip: dossier.Verdict(run.Query, item),
			Cells: [3]sheet.Cell{{Text: fmt.Sprintf("%.2f", item.Total)}},
		}
		if item.Picked {
			row.Text, row.Mark, row.MarkInk = row.Text+" picked", sheet.Ring, ui.Paper
		}
		rows = append(rows, row)
	}
	if more := len(kept) - best; more > 0 {
		rows = append(rows, sheet.Row{Text: "scored lower", Ink: ui.Muted, Indent: 1, Mark: sheet.Blank, Cells: [3]sheet.Cell{{Text: count(more), Ink: ui.Muted}}})
	}
	for _, filter := range slices.Sorted(maps.Keys(dropped)) {
		rows = append(rows, sheet.Row{
			Text: filter, Tip: "Dropped by " + filter, Ink: ui.Muted, Indent: 1, Mark: sheet.Cross, MarkInk: ui.Danger,
			Cells: [3]sheet.Cell{{Text: count(dropped[filter]), Ink: ui.Muted}},
		})
	}
	return rows
}
