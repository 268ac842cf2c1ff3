package overlay

import (
	"fmt"
	"slices"
	"time"

	"tiptoe/ai/tree"
	"tiptoe/game/internal/wakes"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/pulse"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
)

// profile is the state of the ranked table.
type profile struct {
	// whole is 1 for the whole run, and 0 for the last ten seconds.
	whole int
	// highlight is the cause whose guards are marked, or zero.
	highlight tree.Cause
}

func (p *profile) toggleHighlight(cause int) {
	if p.highlight == tree.Cause(cause) {
		cause = 0
	}
	p.highlight = tree.Cause(cause)
}

func (o *Overlay) profilePage() ui.Widget {
	p, k := &o.panels, o.panels.kit
	table := k.List(21+p.spare, o.profileRows)
	table.Press = o.profile.toggleHighlight
	return k.Column(
		k.Tabs([]string{"Last 10 s", "Whole run"}, func() int { return o.profile.whole }, func(i int) { o.profile.whole = i }),
		k.List(1, func(rows []sheet.Row) []sheet.Row {
			return append(rows, header("What wakes trees most", sheet.Cell{Text: "wakes", Width: countWidth}, sheet.Cell{Text: "wasted", Width: countWidth}))
		}),
		table,
		k.Rule(),
		p.tipped(k.Toggle("Poll every tree, every tick", func() bool { return o.host.Timeline.Polling() }, func(on bool) { o.host.Timeline.SetPolling(on) }),
			"The guards do just the same either way. Key: O"),
		k.Plot(110, o.costGraph),
		k.List(3, o.costRows),
	)
}

// causeRow names a cause, and marks its guards when it is clicked.
func (o *Overlay) causeRow(c tree.CauseCount) sheet.Row {
	row := sheet.Row{
		Text: c.Name, Mark: sheet.Dot, MarkInk: layers.ReasonColor(c.Reason), Pressable: true, Key: int(c.Cause),
		Tip: fmt.Sprintf("%v: %s\nClick to mark the guards that it wakes.", c.Reason, c.Name),
	}
	if c.Cause == o.profile.highlight {
		row.Bar, row.Tint, row.Style = 1, ui.Paper.Fade(0.22), sheet.Strong
	}
	return row
}

func (o *Overlay) profileRows(rows []sheet.Row) []sheet.Row {
	ranked, ticks := o.match.Trees.Profile(), int(o.match.Now)
	if o.profile.whole == 0 {
		ranked, ticks = o.meter.Profile()
	}
	if len(ranked) == 0 {
		return append(rows, remark("Nothing has woken a tree."))
	}
	for _, c := range ranked {
		row, hint := o.causeRow(c), wakes.Hint(c, ticks)
		wasted := sheet.Cell{Text: fmt.Sprintf("%.0f%%", 100*wakes.WastedShare(c)), Width: countWidth, Ink: ui.Muted}
		if hint != "" {
			wasted.Ink = ui.Caution
		}
		if row.Cells = [3]sheet.Cell{countCell(c.Wakes, countWidth), wasted}; row.Bar == 0 {
			row.Bar, row.Tint = float32(100*c.Wakes/ranked[0].Wakes)/100, row.MarkInk.Fade(0.2)
		}
		if rows = append(rows, row); hint != "" {
			rows = append(rows, sheet.Row{Text: hint, Style: sheet.Small, Ink: ui.Caution, Mark: sheet.Blank, Wraps: true})
		}
	}
	return rows
}

func modeColor(polling bool) ui.Color {
	if polling {
		return layers.ReasonColor(tree.ReasonPoll)
	}
	return ui.Player
}

func (o *Overlay) costGraph() sheet.Graph {
	g := sheet.Graph{
		Columns: graphColumns, Span: "last 10 s of each",
		Scale: func(top float64) string { return count(int64(top)) + " µs a tick in trees" },
	}
	for _, polling := range [...]bool{false, true} {
		skew := 0
		if polling == o.host.Timeline.Polling() {
			skew = o.skew()
		}
		// A column shows its median, so that one hiccup of the machine does not set the scale.
		values := columns(o.meter.Costs(polling), skew, func(ticks []pulse.Sample) float32 {
			var took [pulse.Grain]time.Duration
			for i := range ticks {
				took[i] = ticks[i].Timings[sim.TreeStage]
			}
			slices.Sort(took[:len(ticks)])
			return float32(took[len(ticks)/2]) / float32(time.Microsecond)
		})
		g.Series = append(g.Series, sheet.Series{Values: values, Ink: modeColor(polling)})
	}
	return g
}

func (o *Overlay) costRows(rows []sheet.Row) []sheet.Row {
	const width = 72
	rows = append(rows, header("A tick of the tree stage", sheet.Cell{Text: "passes", Width: width}, sheet.Cell{Text: "time", Width: width}))
	for i, name := range [...]string{"sleeping", "polling"} {
		total, ticks := pulse.Typical(o.meter.Costs(i == 1))
		row := sheet.Row{Text: name, Mark: sheet.Dash, MarkInk: modeColor(i == 1), Cells: [3]sheet.Cell{{Text: "not tried yet", Ink: ui.Faint}}}
		if ticks > 0 {
			row.Cells = [3]sheet.Cell{
				{Text: fmt.Sprintf("%.1f", float64(total.Passes)/float64(ticks)), Width: width},
				{Text: micros(total.Timings[sim.TreeStage], ticks), Width: width},
			}
		}
		rows = append(rows, row)
	}
	return rows
}
