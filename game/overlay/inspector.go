package overlay

import (
	"fmt"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/breakpoints"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
)

// inspector is the panel about the selected guard.
type inspector struct {
	*selection
	camera *cameraControl
	time   *timeControl
	breaks *breakpoints.Set

	page    int
	tree    treePage
	queries queriesPage
	history *panel.List
	// shown is the guard that the lists were last scrolled for.
	shown *inspect.Guard
}

func (in *inspector) build(k *panel.Kit) ui.Widget {
	upper, lower := 21+k.SpareLines/2, 10+k.SpareLines-k.SpareLines/2
	in.history = k.List(lower, in.historyRows)
	in.history.Press = func(tick int) { in.time.goTo(fact.Tick(tick) + 1) }
	onPage := func(page int, w ui.Widget) ui.Widget { return k.ShownWhen(func() bool { return in.page == page }, w) }
	outline := &in.tree.outline
	return k.ShownWhen(func() bool { return in.guard != nil }, k.Panel(inspectorWidth,
		k.Spread(0, k.List(2, in.titleRows), k.Column(k.WithTip(k.Icon(panel.CloseIcon, in.clear), "Close. Key: X"))),
		k.Grid(3,
			k.WithTip(k.Button("Follow", in.camera.toggleFollow).LitWhen(func() bool { return in.camera.mode == onGuard }), "The camera follows this guard. Key: F"),
			k.WithTip(k.Button("Break on wake", in.breaks.ToggleWake).LitWhen(func() bool { return in.breaks.OnWake }), "Stop time when this guard wakes. Key: B"),
			k.WithTip(k.Button("Unfold all", func() { outline.Reset(!outline.All) }).LitWhen(func() bool { return outline.All }), "Or click a node to fold or unfold it."),
		),
		k.Options(&in.page, "Tree", "Knowledge", "Queries"),
		onPage(0, in.tree.build(k, upper)),
		onPage(1, k.Column(k.List(upper, func(rows []panel.Row) []panel.Row { return knowledgeRows(rows, in.guard) }), k.Space(0, 0))),
		onPage(2, in.queries.build(k, upper)),
		k.Line(panel.Header("History", panel.Cell{Text: "newest first; click a line to go back to it", Ink: ui.Faint})),
		in.history,
	))
}

// update starts the lists afresh when the guard has been opened again, and reports whether it has.
func (in *inspector) update() (changed bool) {
	if changed = in.shown != in.guard; changed {
		in.shown, in.tree.running = in.guard, nobody
		in.history.Reveal(func(panel.Row) bool { return false })
	}
	return changed
}

func (in *inspector) titleRows(rows []panel.Row) []panel.Row {
	guard, _ := in.match.Guards.View(in.guard.Number)
	mood := [...]string{"calm", "suspicious", "searching", "alert"}[guard.Mood]
	text, awake := in.guard.State()
	state := panel.Row{Mark: panel.Ring, MarkInk: layers.Asleep, Ink: ui.Muted, Text: text}
	switch last, _ := in.guard.LastPass(); {
	case in.stale():
		state.Text = "going through time"
	case awake:
		state = panel.Row{Mark: panel.Dot, MarkInk: layers.ReasonColor(last.Reason), Text: text}
	}
	if guard.Down {
		mood = "down"
	}
	state.Cells[0] = panel.Cell{Text: fmt.Sprintf("awareness %.0f%%", 100*guard.Awareness), Ink: ui.Muted}
	return append(rows, panel.Row{
		Text: in.guard.Title(), Style: panel.Strong, Ink: ui.Lamp,
		Cells: [3]panel.Cell{{Text: mood, Ink: art.MoodColor(guard.Mood)}},
	}, state)
}

func (in *inspector) historyRows(rows []panel.Row) []panel.Row {
	for _, e := range slices.Backward(in.guard.Entries()) {
		row := panel.Row{Text: e.String(), Style: panel.Small, Ink: ui.Paper, Mark: panel.Ring, Wraps: true, Pressable: true, Key: int(e.Last)}
		if e.Woke {
			row.Mark, row.MarkInk = panel.Dot, layers.ReasonColor(e.Reason)
		}
		if e.Wasted || !e.Woke {
			row.Ink = ui.Muted
		}
		if e.Error {
			row.Ink = ui.Danger
		}
		if e.First < in.match.Now {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 && !in.stale() {
		rows = append(rows, panel.Remark(in.guard.WhyEmpty()))
	}
	return rows
}
