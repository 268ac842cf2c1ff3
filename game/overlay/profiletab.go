package overlay

import (
	"fmt"
	"slices"
	"time"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/internal/wakes"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/ui"
)

// highlight is the cause of wakes whose agents are marked on the level, or zero.
type highlight struct{ cause tree.Cause }

func (h *highlight) toggle(cause int) {
	if h.cause == tree.Cause(cause) {
		cause = 0
	}
	h.cause = tree.Cause(cause)
}

// row names a cause. Its key is for toggle.
func (h *highlight) row(c tree.CauseCount) panel.Row {
	row := panel.Row{
		Text: c.Name, Mark: panel.Dot, MarkInk: ui.ReasonColor(c.Reason), Pressable: true, Key: int(c.Cause),
		Tip: fmt.Sprintf("%v: %s\nClick to mark those whom it wakes.", c.Reason, c.Name),
	}
	if c.Cause == h.cause {
		row.Bar, row.Tint, row.Style = 1, ui.Paper.Fade(0.22), panel.Strong
	}
	return row
}

// profileTab ranks what wakes trees, and compares the cost of sleeping with that of polling.
type profileTab struct {
	*target
	highlight *highlight
	// wholeRun is 1 for the whole run, and 0 for the last ten seconds.
	wholeRun int
}

func (*profileTab) Name() string { return "Profile" }

func (t *profileTab) Build(k *panel.Kit) ui.Widget {
	table := k.List(21+k.SpareLines, t.rankRows)
	table.Press = t.highlight.toggle
	return k.Column(
		k.Options(&t.wholeRun, "Last 10 s", "Whole run"),
		k.Line(panel.Header("What wakes trees most", panel.Cell{Text: "wakes", Width: countWidth}, panel.Cell{Text: "wasted", Width: countWidth})),
		table,
		k.Rule(),
		k.WithTip(k.Toggle("Poll every tree, every tick", t.polling, t.setPolling), t.game.Word("The {agent}s do just the same either way. Key: O")),
		k.Plot(110, t.costGraph),
		k.List(3, t.costRows),
	)
}

func (t *profileTab) rankRows(rows []panel.Row) []panel.Row {
	ranked, ticks := t.game.Trees.Profile(), int(t.game.Now)
	if t.wholeRun == 0 {
		ranked, ticks = t.meter.Profile()
	}
	if len(ranked) == 0 {
		return append(rows, panel.Remark("Nothing has woken a tree."))
	}
	for _, c := range ranked {
		row, hint := t.highlight.row(c), wakes.Hint(c, ticks)
		wasted := panel.Cell{Text: fmt.Sprintf("%.0f%%", 100*wakes.WastedShare(c)), Width: countWidth, Ink: ui.Muted}
		if hint != "" {
			wasted.Ink = ui.Caution
		}
		if row.Cells = [3]panel.Cell{countCell(c.Wakes, countWidth), wasted}; row.Bar == 0 {
			row.Bar, row.Tint = float32(100*c.Wakes/ranked[0].Wakes)/100, row.MarkInk.Fade(0.2)
		}
		if rows = append(rows, row); hint != "" {
			rows = append(rows, panel.Row{Text: hint, Style: panel.Small, Ink: ui.Caution, Mark: panel.Blank, Wraps: true})
		}
	}
	return rows
}

func modeColor(polling bool) ui.Color {
	if polling {
		return ui.ReasonColor(tree.ReasonPoll)
	}
	return ui.Player
}

func (t *profileTab) costGraph() panel.Graph {
	g := panel.Graph{
		Columns: graphWidth, Span: "last 10 s of each",
		Scale: func(top float64) string { return count(int64(top)) + " µs a tick in trees" },
	}
	for _, polling := range [...]bool{false, true} {
		var now fact.Tick // Only the graph of the present mode moves on.
		if polling == t.polling() {
			now = t.game.Now
		}
		// A column shows its median, so that one hiccup of the machine does not set the scale.
		values := graphColumns(t.meter.Costs(polling), now, func(ticks []wakestats.Sample) float32 {
			var took [wakestats.Bucket]time.Duration
			for i := range ticks {
				took[i] = ticks[i].Timings[ai.TreeStage]
			}
			slices.Sort(took[:len(ticks)])
			return float32(took[len(ticks)/2]) / float32(time.Microsecond)
		})
		g.Series = append(g.Series, panel.Series{Values: values, Ink: modeColor(polling)})
	}
	return g
}

func (t *profileTab) costRows(rows []panel.Row) []panel.Row {
	const width = 72
	rows = append(rows, panel.Header("A tick of the tree stage", panel.Cell{Text: "passes", Width: width}, panel.Cell{Text: "time", Width: width}))
	for i, name := range [...]string{"sleeping", "polling"} {
		total, ticks := wakestats.Typical(t.meter.Costs(i == 1))
		row := panel.Row{Text: name, Mark: panel.Dash, MarkInk: modeColor(i == 1), Cells: [3]panel.Cell{{Text: "not tried yet", Ink: ui.Faint}}}
		if ticks > 0 {
			row.Cells = [3]panel.Cell{
				{Text: fmt.Sprintf("%.1f", float64(total.Passes)/float64(ticks)), Width: width},
				{Text: micros(total.Timings[ai.TreeStage], ticks), Width: width},
			}
		}
		rows = append(rows, row)
	}
	return rows
}
