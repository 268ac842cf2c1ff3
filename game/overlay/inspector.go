package overlay

import (
	"fmt"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/dossier"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
)

// nobody is the selection while no guard is inspected.
const nobody = -1

// inspector is the state of the panel about one guard.
type inspector struct {
	selected int
	// dossier is the selected guard's from the next update on. It is stale after a jump in time.
	dossier *dossier.Dossier
	stale   bool
	outline dossier.Outline
	page    int
	// query names the query whose items are drawn. Empty means the newest.
	query         string
	tree, history *sheet.List
	// running is the last running node, which the tree's list keeps in view.
	running int
}

func (o *Overlay) inspect(number int) {
	o.inspector.selected, o.inspector.query = number, ""
	if number == nobody && o.camera == onGuard {
		o.camera = free
	}
}

// inspectNext goes to the next guard who is marked or, if none is, simply to the next.
func (o *Overlay) inspectNext() {
	next, guards := nobody, o.match.GuardCount()
	for step := range guards {
		number := (o.inspector.selected + 1 + step) % guards
		if _, present := o.match.GuardID(number); !present {
			continue
		}
		if o.meter.WokenBy(o.profile.highlight, number) {
			next = number
			break
		}
		if next == nobody {
			next = number
		}
	}
	o.reveal(next)
}

func (o *Overlay) closeDossier() {
	if in := &o.inspector; in.dossier != nil {
		in.dossier.Close()
		in.dossier = nil
		o.panels.touch()
	}
}

func (o *Overlay) updateDossier() {
	in := &o.inspector
	if d := in.dossier; d != nil && d.Number == in.selected && d.Present() && (!in.stale || o.scrub.dragging) {
		return
	}
	if o.closeDossier(); in.selected == nobody || o.scrub.dragging {
		return
	}
	if in.dossier = dossier.Open(o.host.Timeline, in.selected); in.dossier == nil {
		o.inspect(nobody)
	}
	in.stale, in.running = false, nobody
	in.history.Reveal(func(sheet.Row) bool { return false })
	o.meter.Sync()
	o.panels.touch()
}

func (o *Overlay) inspectorPanel() ui.Widget {
	p, k, in := &o.panels, o.panels.kit, &o.inspector
	const waitLines = 5
	upper, lower := 19+p.spare/2, 10+p.spare-p.spare/2
	in.tree, in.history = k.List(upper-waitLines+2, o.treeRows), k.List(lower, o.historyRows)
	in.tree.Press = in.outline.Toggle
	in.history.Press = func(tick int) { o.goTo(fact.Tick(tick) + 1) }
	queries := k.List(upper+2, o.queryRows)
	queries.Press = in.chooseQuery
	onPage := func(page int, w ui.Widget) ui.Widget { return p.shownWhen(func() bool { return in.page == page }, w) }
	return k.Panel(inspectorWidth,
		k.Spread(0, k.List(2, o.titleRows), k.Column(p.tipped(o.iconButton(closeIcon, func() { o.inspect(nobody) }), "Close. Key: X"))),
		k.Grid(3,
			p.tipped(k.Button("Follow", o.toggleFollow).LitWhen(func() bool { return o.camera == onGuard }), "The camera follows this guard. Key: F"),
			p.tipped(k.Button("Break on wake", o.toggleBreak).LitWhen(func() bool { return o.breaks.OnWake }), "Stop time when this guard wakes. Key: B"),
			p.tipped(k.Button("Unfold all", func() { in.outline.Reset(!in.outline.All) }).LitWhen(func() bool { return in.outline.All }), "Or click a node to fold or unfold it."),
		),
		k.Tabs([]string{"Tree", "Knowledge", "Queries"}, func() int { return in.page }, func(i int) { in.page = i }),
		onPage(0, k.Column(in.tree, k.List(waitLines, o.waitRows))),
		onPage(1, k.Column(k.List(upper+2, o.knowledgeRows), k.Space(0, 0))),
		onPage(2, k.Column(queries, k.Space(0, 0))),
		k.List(1, func(rows []sheet.Row) []sheet.Row {
			return append(rows, header("History", sheet.Cell{Text: "newest first; click a line to go back to it", Ink: ui.Faint}))
		}),
		in.history,
	)
}

func (in *inspector) chooseQuery(row int) {
	if in.dossier != nil && row < len(in.dossier.Queries()) {
		in.query = in.dossier.Queries()[row].Query
	}
}

func (o *Overlay) toggleBreak() { o.breaks.OnWake = !o.breaks.OnWake }

func (o *Overlay) titleRows(rows []sheet.Row) []sheet.Row {
	d := o.inspector.dossier
	guard, _ := o.match.Guard(d.Number)
	mood := [...]string{"calm", "suspicious", "searching", "alert"}[guard.Mood]
	text, awake := d.State()
	state := sheet.Row{Mark: sheet.Ring, MarkInk: layers.Asleep, Ink: ui.Muted, Text: text}
	switch last, _ := d.LastPass(); {
	case o.inspector.stale:
		state.Text = "going through time"
	case awake:
		state = sheet.Row{Mark: sheet.Dot, MarkInk: layers.ReasonColor(last.Reason), Text: text}
	}
	if guard.Down {
		mood = "down"
	}
	state.Cells[0] = sheet.Cell{Text: fmt.Sprintf("awareness %.0f%%", 100*guard.Awareness), Ink: ui.Muted}
	return append(rows, sheet.Row{
		Text: fmt.Sprintf("Guard %d, %v", d.Number, guard.Kind), Style: sheet.Strong, Ink: ui.Lamp,
		Cells: [3]sheet.Cell{{Text: mood, Ink: art.MoodColor(guard.Mood)}},
	}, state)
}

func (o *Overlay) historyRows(rows []sheet.Row) []sheet.Row {
	d := o.inspector.dossier
	for _, e := range slices.Backward(d.Entries()) {
		row := sheet.Row{Text: e.String(), Style: sheet.Small, Ink: ui.Paper, Mark: sheet.Ring, Wraps: true, Pressable: true, Key: int(e.Last)}
		if e.Woke {
			row.Mark, row.MarkInk = sheet.Dot, layers.ReasonColor(e.Reason)
		}
		if e.Wasted || !e.Woke {
			row.Ink = ui.Muted
		}
		if e.First < o.match.Now {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 && !o.inspector.stale {
		rows = append(rows, remark(d.WhyEmpty()))
	}
	return rows
}

func (o *Overlay) waitRows(rows []sheet.Row) []sheet.Row {
	d := o.inspector.dossier
	rows = append(rows, header("Waits on"))
	for reason, names := range d.Waits(o.match.Trees.Trace(d.ID)) {
		if reason := tree.Reason(reason); names != "" {
			rows = append(rows, sheet.Row{
				Text: reason.String() + ": " + names, Style: sheet.Small, Ink: ui.Paper, Wraps: true,
				Mark: sheet.Dot, MarkInk: layers.ReasonColor(reason),
			})
		}
	}
	return rows
}
