package overlay

import (
	"fmt"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/ui"
)

// wakesTab shows how many trees are awake, what woke them, and where a tick's time goes.
type wakesTab struct {
	*target
	highlight *highlight
}

func (*wakesTab) Name() string { return "Wakes" }

func (t *wakesTab) Build(k *panel.Kit) ui.Widget {
	namesShown := min(10+k.SpareLines, 14)
	names := k.List(1+namesShown, func(rows []panel.Row) []panel.Row { return t.nameRows(rows, namesShown) })
	names.Press = t.highlight.toggle
	return k.Column(
		k.List(2, t.sleepRows),
		k.List(1+tree.Reasons, t.reasonRows),
		k.Plot(110, t.graph),
		names,
		k.List(1+int(ai.Stages), t.stageRows),
	)
}

func (t *wakesTab) agentsPresent() (agents int) {
	for range t.game.AllAgents() {
		agents++
	}
	return agents
}

func (t *wakesTab) sleepRows(rows []panel.Row) []panel.Row {
	agents, frame, recent := t.agentsPresent(), t.meter.Frame(), t.meter.Recent()
	asleep := 1 - float32(wakestats.Sum(recent).Passes)/float32(max(1, agents*len(recent)))
	ticks := "1 tick"
	if frame.Ticks != 1 {
		ticks = fmt.Sprintf("%d ticks", frame.Ticks)
	}
	return append(rows,
		panel.Row{
			Text: fmt.Sprintf("%d awake, %d asleep", frame.Awake, max(0, agents-frame.Awake)), Style: panel.Strong,
			Cells: [3]panel.Cell{{Text: "frame of " + ticks, Ink: ui.Muted}},
		},
		panel.Row{
			Text: "Asleep in the last 10 s", Bar: asleep, Tint: layers.Asleep.Fade(0.3),
			Cells: [3]panel.Cell{{Text: fmt.Sprintf("%.2f%%", 100*max(0, asleep))}},
		},
	)
}

func countsHeader(title string) panel.Row {
	return panel.Header(title, panel.Cell{Text: "frame", Width: countWidth}, panel.Cell{Text: "10 s", Width: countWidth})
}

func (t *wakesTab) reasonRows(rows []panel.Row) []panel.Row {
	rows = append(rows, countsHeader("Wakes by reason"))
	var totals [tree.Reasons]int64
	ranked, _ := t.meter.Profile()
	for _, cause := range ranked {
		totals[cause.Reason] += cause.Wakes
	}
	frame := t.meter.Frame()
	about := [tree.Reasons]string{
		tree.ReasonStart: "The tree is new, restarted or resumed.",
		tree.ReasonFact:  "A fact that the tree's last pass read has changed.",
		tree.ReasonTask:  "A task has succeeded or failed.",
		tree.ReasonTimer: "A wait, a timeout or a cooldown is over, or a loop goes round.",
		tree.ReasonPoll:  "A polled condition was evaluated, which costs a pass in the next tick.",
	}
	for reason := range tree.Reason(tree.Reasons) {
		rows = append(rows, panel.Row{
			Text: reason.String(), Mark: panel.Dot, MarkInk: ui.ReasonColor(reason), Tip: about[reason],
			Cells: [3]panel.Cell{countCell(frame.Reasons[reason], countWidth), countCell(totals[reason], countWidth)},
		})
	}
	return rows
}

func (t *wakesTab) graph() panel.Graph {
	g := panel.Graph{
		Columns: graphWidth, Stacked: true, Span: "last 10 s",
		Scale: func(top float64) string { return "top: " + count(int64(top)) + " per 0.1 s" },
	}
	for reason := tree.Reason(tree.Reasons); reason > 0; reason-- {
		values := graphColumns(t.meter.Recent(), t.game.Now, func(ticks []wakestats.Sample) (wakes float32) {
			for i := range ticks {
				wakes += float32(ticks[i].Wakes[reason-1])
			}
			return wakes
		})
		g.Series = append(g.Series, panel.Series{Values: values, Ink: ui.ReasonColor(reason - 1)})
	}
	return g
}

func (t *wakesTab) nameRows(rows []panel.Row, limit int) []panel.Row {
	rows = append(rows, countsHeader("Wakes by name"))
	for _, name := range t.meter.Names(limit) {
		row := t.highlight.row(name.CauseCount)
		row.Cells = [3]panel.Cell{countCell(name.InFrame, countWidth), countCell(name.Wakes, countWidth)}
		rows = append(rows, row)
	}
	return rows
}

func (t *wakesTab) stageRows(rows []panel.Row) []panel.Row {
	recent := t.meter.Recent()
	total, ticks := wakestats.Typical(recent[max(0, len(recent)-int(fact.Second)):])
	timings := total.Timings
	rows = append(rows, panel.Header("Time by stage", panel.Cell{Text: micros(timings.Total(), ticks) + " a tick"}))
	for stage := range ai.Stages {
		share := float32(100*timings[stage]/max(1, timings.Total())) / 100
		rows = append(rows, panel.Row{
			Text: stage.String(), Bar: share, Tint: layers.Asleep.Fade(0.3),
			Cells: [3]panel.Cell{{Text: micros(timings[stage], ticks)}},
		})
	}
	return rows
}
