package overlay

import (
	"fmt"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/pulse"
	"tiptoe/game/overlay/sheet"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
)

const (
	graphColumns = int(pulse.Span) / pulse.Grain
	// countWidth is the width of a column of counts, in points.
	countWidth = 56
)

func (o *Overlay) wakesPage() ui.Widget {
	k := o.panels.kit
	namesShown := min(10+o.panels.spare, 14)
	names := k.List(1+namesShown, func(rows []sheet.Row) []sheet.Row { return o.nameRows(rows, namesShown) })
	names.Press = o.profile.toggleHighlight
	return k.Column(
		k.List(2, o.sleepRows),
		k.List(1+tree.Reasons, o.reasonRows),
		k.Plot(110, o.wakeGraph),
		names,
		k.List(1+int(sim.Stages), o.stageRows),
	)
}

func (o *Overlay) guardsPresent() (guards int) {
	for number := range o.match.GuardCount() {
		if _, present := o.match.GuardID(number); present {
			guards++
		}
	}
	return guards
}

func (o *Overlay) sleepRows(rows []sheet.Row) []sheet.Row {
	guards, frame, recent := o.guardsPresent(), o.meter.Frame(), o.meter.Recent()
	asleep := 1 - float32(pulse.Sum(recent).Passes)/float32(max(1, guards*len(recent)))
	ticks := "1 tick"
	if frame.Ticks != 1 {
		ticks = fmt.Sprintf("%d ticks", frame.Ticks)
	}
	return append(rows,
		sheet.Row{
			Text: fmt.Sprintf("%d awake, %d asleep", frame.Awake, max(0, guards-frame.Awake)), Style: sheet.Strong,
			Cells: [3]sheet.Cell{{Text: "frame of " + ticks, Ink: ui.Muted}},
		},
		sheet.Row{
			Text: "Asleep in the last 10 s", Bar: asleep, Tint: layers.Asleep.Fade(0.3),
			Cells: [3]sheet.Cell{{Text: fmt.Sprintf("%.2f%%", 100*max(0, asleep))}},
		},
	)
}

func countsHeader(title string) sheet.Row {
	return header(title, sheet.Cell{Text: "frame", Width: countWidth}, sheet.Cell{Text: "10 s", Width: countWidth})
}

func (o *Overlay) reasonRows(rows []sheet.Row) []sheet.Row {
	rows = append(rows, countsHeader("Wakes by reason"))
	var totals [tree.Reasons]int64
	ranked, _ := o.meter.Profile()
	for _, cause := range ranked {
		totals[cause.Reason] += cause.Wakes
	}
	frame := o.meter.Frame()
	about := [tree.Reasons]string{
		tree.ReasonStart: "The tree is new, restarted or resumed.",
		tree.ReasonFact:  "A fact that the tree's last pass read has changed.",
		tree.ReasonTask:  "A task has succeeded or failed.",
		tree.ReasonTimer: "A wait, a timeout or a cooldown is over, or a loop goes round.",
		tree.ReasonPoll:  "A polled condition was evaluated, which costs a pass in the next tick.",
	}
	for reason := range tree.Reason(tree.Reasons) {
		rows = append(rows, sheet.Row{
			Text: reason.String(), Mark: sheet.Dot, MarkInk: layers.ReasonColor(reason), Tip: about[reason],
			Cells: [3]sheet.Cell{countCell(frame.Reasons[reason], countWidth), countCell(totals[reason], countWidth)},
		})
	}
	return rows
}

// columns turns samples into the columns of a graph. Skew is how many ticks the last column has, if it is not full.
func columns(samples []pulse.Sample, skew int, value func([]pulse.Sample) float32) []float32 {
	var values []float32
	for end := len(samples) - skew; end > 0; end -= pulse.Grain {
		values = append(values, value(samples[max(0, end-pulse.Grain):end]))
	}
	if slices.Reverse(values); skew > 0 && len(samples) > 0 {
		values = append(values, value(samples[max(0, len(samples)-skew):]))
	}
	return values[max(0, len(values)-graphColumns):]
}

// skew keeps each tick in one column as a graph moves on.
func (o *Overlay) skew() int { return int(o.match.Now % pulse.Grain) }

func (o *Overlay) wakeGraph() sheet.Graph {
	g := sheet.Graph{
		Columns: graphColumns, Stacked: true, Span: "last 10 s",
		Scale: func(top float64) string { return "top: " + count(int64(top)) + " per 0.1 s" },
	}
	for reason := tree.Reason(tree.Reasons); reason > 0; reason-- {
		values := columns(o.meter.Recent(), o.skew(), func(ticks []pulse.Sample) (wakes float32) {
			for i := range ticks {
				wakes += float32(ticks[i].Wakes[reason-1])
			}
			return wakes
		})
		g.Series = append(g.Series, sheet.Series{Values: values, Ink: layers.ReasonColor(reason - 1)})
	}
	return g
}

func (o *Overlay) nameRows(rows []sheet.Row, limit int) []sheet.Row {
	rows = append(rows, countsHeader("Wakes by name"))
	for _, name := range o.meter.Names(limit) {
		row := o.causeRow(name.CauseCount)
		row.Cells = [3]sheet.Cell{countCell(name.InFrame, countWidth), countCell(name.Wakes, countWidth)}
		rows = append(rows, row)
	}
	return rows
}

func (o *Overlay) stageRows(rows []sheet.Row) []sheet.Row {
	recent := o.meter.Recent()
	total, ticks := pulse.Typical(recent[max(0, len(recent)-int(fact.Second)):])
	timings := total.Timings
	rows = append(rows, header("Time by stage", sheet.Cell{Text: micros(timings.Total(), ticks) + " a tick"}))
	for stage := range sim.Stages {
		share := float32(100*timings[stage]/max(1, timings.Total())) / 100
		rows = append(rows, sheet.Row{
			Text: stage.String(), Bar: share, Tint: layers.Asleep.Fade(0.3),
			Cells: [3]sheet.Cell{{Text: micros(timings[stage], ticks)}},
		})
	}
	return rows
}
