package overlay

import (
	"fmt"
	"math"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/breakpoints"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
)

// lookBackKey is that of the one row of the history that stands for no tick.
const lookBackKey = math.MaxInt32

// inspector is the panel about the selected agent.
type inspector struct {
	*selection
	camera *cameraControl
	time   *timeControl
	breaks *breakpoints.Set

	page      int
	tree      treePage
	knowledge knowledgePage
	queries   queriesPage
	history   *panel.List
	// shown is the agent that the lists were last scrolled for.
	shown *inspect.Agent
}

// build gets the buttons that open panes.
func (in *inspector) build(k *panel.Kit, paneButtons []ui.Widget) ui.Widget {
	upper, lower := 21+k.SpareLines/2, 10+k.SpareLines-k.SpareLines/2
	in.history = k.List(lower, in.historyRows)
	in.history.Press = func(tick int) {
		if tick == lookBackKey {
			in.time.lookBack()
		} else {
			in.time.goTo(fact.Tick(tick) + 1)
		}
	}
	onPage := func(page int, w ui.Widget) ui.Widget { return k.ShownWhen(func() bool { return in.page == page }, w) }
	outline := &in.tree.outline
	pages := k.Options(&in.page, "Tree", "Knowledge", "Queries")
	if len(paneButtons) > 0 {
		pages = k.Spread(0, pages, k.Row(paneButtons...))
	}
	historyHint := "newest first"
	if in.rewinds() {
		historyHint += "; click a line to go back to it"
	}
	return k.Panel(inspectorWidth,
		k.Spread(0, k.List(2, in.titleRows), k.Column(k.WithTip(k.Icon(panel.CloseIcon, in.clear), "Close. Key: X"))),
		k.Grid(3,
			k.WithTip(k.Button("Follow", in.camera.toggleFollow).LitWhen(func() bool { return in.camera.mode == onAgent }), in.game.Word("The camera follows this {agent}. Key: F")),
			k.WithTip(k.Button("Break on wake", in.breaks.ToggleWake).LitWhen(func() bool { return in.breaks.OnWake }), in.game.Word("Stop time when this {agent} wakes. Key: B")),
			k.WithTip(k.Button("Unfold all", func() { outline.Reset(!outline.All) }).LitWhen(func() bool { return outline.All }), "Or click a node to fold or unfold it."),
		),
		pages,
		onPage(0, in.tree.build(k, upper)),
		onPage(1, in.knowledge.build(k, upper)),
		onPage(2, in.queries.build(k, upper)),
		k.Line(panel.Header("History", panel.Cell{Text: historyHint, Ink: ui.Faint})),
		in.history,
	)
}

// update starts the lists afresh when the agent has been opened again, and reports whether it has.
func (in *inspector) update() (changed bool) {
	if changed = in.shown != in.agent; changed {
		in.shown, in.tree.running = in.agent, nobody
		in.history.Reveal(func(panel.Row) bool { return false })
	}
	return changed
}

func (in *inspector) titleRows(rows []panel.Row) []panel.Row {
	text, awake := in.agent.State()
	state := panel.Row{Mark: panel.Ring, MarkInk: layers.Asleep, Ink: ui.Muted, Text: text}
	switch last, _ := in.agent.LastPass(); {
	case in.stale() || in.time.busy():
		state.Text = "going through time"
	case awake:
		state = panel.Row{Mark: panel.Dot, MarkInk: ui.ReasonColor(last.Reason), Text: text}
	}
	title := panel.Row{Text: in.agent.Title(), Style: panel.Strong, Ink: ui.Lamp}
	if in.Status != nil {
		title.Cells[0].Text, title.Cells[0].Ink = in.Status(in.agent.ID)
	}
	if in.game.Senses != nil {
		state.Cells[0] = panel.Cell{Text: fmt.Sprintf("awareness %.0f%%", 100*in.game.Senses.Awareness(in.agent.ID)), Ink: ui.Muted}
	}
	return append(rows, title, state)
}

func (in *inspector) historyRows(rows []panel.Row) []panel.Row {
	if in.agent.CutShort && !in.time.busy() {
		text := fmt.Sprintf("It starts at tick %d. Click here to look further back.", in.agent.Since)
		rows = append(rows, panel.Row{Text: text, Style: panel.Small, Ink: ui.Lamp, Mark: panel.Folded, MarkInk: ui.Lamp, Wraps: true, Pressable: true, Key: lookBackKey})
	}
	for _, e := range slices.Backward(in.agent.Entries()) {
		row := panel.Row{Text: e.String(), Style: panel.Small, Ink: ui.Paper, Mark: panel.Ring, Wraps: true, Pressable: in.rewinds(), Key: int(e.Last)}
		if e.Woke {
			row.Mark, row.MarkInk = panel.Dot, ui.ReasonColor(e.Reason)
		}
		if e.Wasted || !e.Woke {
			row.Ink = ui.Muted
		}
		if e.Error {
			row.Ink = ui.Danger
		}
		if e.First < in.game.Now {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 && !in.stale() {
		rows = append(rows, panel.Remark(in.agent.WhyEmpty()))
	}
	return rows
}
