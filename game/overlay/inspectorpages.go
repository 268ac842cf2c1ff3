package overlay

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
)

// treePage shows the selected agent's tree, and what that waits on.
type treePage struct {
	*selection
	outline inspect.Outline
	list    *panel.List
	// running is the last running node, which the list keeps in view.
	running int
}

func (p *treePage) build(k *panel.Kit, lines int) ui.Widget {
	const waitLines = 5
	p.list = k.List(lines-waitLines, p.rows)
	p.list.Press = p.outline.Toggle
	return k.Column(p.list, k.List(waitLines, p.waitRows))
}

// rows shows each node on a line, with the condition of its branch and its last answer.
func (p *treePage) rows(rows []panel.Row) []panel.Row {
	trace, running := p.game.Trees.Trace(p.agent.ID), nobody
	for _, line := range p.outline.Lines(trace) {
		rows = append(rows, nodeRow(line))
		if text := line.NextTry(); text != "" {
			rows = append(rows, panel.Row{Text: text, Style: panel.Small, Ink: ui.Caution, Indent: line.Depth, Mark: panel.Blank, Wraps: true, Key: nobody})
		}
		if line.Running {
			running = line.Node
		}
	}
	if running != p.running {
		p.running = running
		p.list.Reveal(func(row panel.Row) bool { return row.Key == running })
	}
	switch {
	case len(rows) == 0:
		return append(rows, panel.Remark("It has no tree just now."))
	case trace.Outcome != 0:
		return append(rows, panel.Remark(fmt.Sprintf("The tree has finished: %v.", trace.Outcome)))
	}
	return rows
}

func nodeRow(line inspect.Line) panel.Row {
	row := panel.Row{
		Text: line.Text(), Tip: line.Text(), Ink: ui.Muted, Indent: line.Depth,
		Mark: panel.Blank, MarkInk: ui.Faint, Pressable: line.Parent, Key: line.Node,
	}
	switch {
	case line.Folded:
		row.Mark = panel.Folded
	case line.Parent:
		row.Mark = panel.Unfolded
	case line.Running:
		row.Mark = panel.Dot
	}
	if line.Running {
		row.Ink, row.MarkInk, row.Bar, row.Tint = ui.Paper, ui.Lamp, 1, ui.Lamp.Fade(0.1)
	}
	if line.Running && !line.Parent {
		row.Style, row.Ink, row.Tint = panel.Strong, ui.Lamp, ui.Lamp.Fade(0.2)
	}
	if d := line.Decorator; d != nil {
		row.Note, row.Tip = "if "+d.Label, row.Text+", if\n"+inspect.Answers(*d)
		row.Cells[0] = [...]panel.Cell{
			tree.Unasked: {Text: "not asked", Ink: ui.Faint},
			tree.No:      {Text: "no", Ink: ui.Danger.Mix(ui.Muted, 0.3)},
			tree.Yes:     {Text: "yes", Ink: ui.Player},
		}[d.Answer]
	}
	return row
}

func (p *treePage) waitRows(rows []panel.Row) []panel.Row {
	rows = append(rows, panel.Header("Waits on"))
	waits := p.agent.Waits(p.game.Trees.Trace(p.agent.ID))
	// The facts are many, so they come last, where they push no poll or timer out of view.
	for reason, names := range slices.Backward(waits[:]) {
		if reason := tree.Reason(reason); names != "" {
			rows = append(rows, panel.Row{
				Text: reason.String() + ": " + names, Style: panel.Small, Ink: ui.Paper, Wraps: true,
				Mark: panel.Dot, MarkInk: ui.ReasonColor(reason),
			})
		}
	}
	return rows
}

// queriesPage lists the latest run of each of the selected agent's queries.
type queriesPage struct {
	*selection
	// chosen names the query that was clicked while agent chosenFor was selected.
	chosen    string
	chosenFor int
}

func (p *queriesPage) build(k *panel.Kit, lines int) ui.Widget {
	list := k.List(lines, p.rows)
	list.Press = func(row int) {
		if p.agent != nil && row < len(p.agent.Queries()) {
			p.chosen, p.chosenFor = p.agent.Queries()[row].Query, p.number
		}
	}
	return k.Column(list, k.Space(0, 0))
}

// unfolded returns the run whose items are listed and drawn: the chosen query's, or else the newest.
func (p *queriesPage) unfolded() query.Trace {
	if p.chosenFor != p.number {
		p.chosen = ""
	}
	return p.agent.Query(p.chosen)
}

func (p *queriesPage) rows(rows []panel.Row) []panel.Row {
	shown := p.unfolded()
	for i, run := range p.agent.Queries() {
		row := panel.Row{
			Text: run.Query, Mark: panel.Folded, Pressable: true, Key: i,
			Cells: [3]panel.Cell{{Text: fmt.Sprintf("%d items, tick %d", len(run.Items), run.Tick), Ink: ui.Muted}},
		}
		if run.Query != shown.Query {
			rows = append(rows, row)
			continue
		}
		row.Mark, row.Ink, row.MarkInk = panel.Unfolded, ui.Lamp, ui.Lamp
		rows = itemRows(append(rows, row), run)
	}
	if len(rows) == 0 {
		rows = append(rows, panel.Remark("It has run no query lately."))
	}
	return rows
}

// itemRows lists the best items of a run, and how many each filter dropped.
func itemRows(rows []panel.Row, run query.Trace) []panel.Row {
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
		row := panel.Row{
			Text: item.Place.String(), Indent: 1, Mark: panel.Blank, Tip: inspect.ExplainItem(run.Query, item),
			Cells: [3]panel.Cell{{Text: fmt.Sprintf("%.2f", item.Total)}},
		}
		if item.Picked {
			row.Text, row.Mark, row.MarkInk = row.Text+" picked", panel.Ring, ui.Paper
		}
		rows = append(rows, row)
	}
	if more := len(kept) - best; more > 0 {
		rows = append(rows, panel.Row{Text: "scored lower", Ink: ui.Muted, Indent: 1, Mark: panel.Blank, Cells: [3]panel.Cell{{Text: count(more), Ink: ui.Muted}}})
	}
	for _, filter := range slices.Sorted(maps.Keys(dropped)) {
		rows = append(rows, panel.Row{
			Text: filter, Tip: "Dropped by " + filter, Ink: ui.Muted, Indent: 1, Mark: panel.Cross, MarkInk: ui.Danger,
			Cells: [3]panel.Cell{{Text: count(dropped[filter]), Ink: ui.Muted}},
		})
	}
	return rows
}
