package overlay

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/ui"
)

const (
	// graphWidth is the number of columns in a graph.
	graphWidth = int(wakestats.Span) / wakestats.Bucket
	// countWidth is the width of a column of counts, in points.
	countWidth = 56
)

// count formats a number in at most six characters.
func count[N int | int64](n N) string {
	switch {
	case n >= 10_000_000:
		return fmt.Sprintf("%d M", n/1_000_000)
	case n >= 100_000:
		return fmt.Sprintf("%d k", n/1000)
	}
	return strconv.Itoa(int(n))
}

// countCell dims a count of nothing.
func countCell[N int | int64](n N, width float32) panel.Cell {
	cell := panel.Cell{Text: count(n), Width: width}
	if n == 0 {
		cell.Ink = ui.Faint
	}
	return cell
}

// micros formats the mean of a time over some ticks.
func micros(total time.Duration, ticks int) string {
	mean := float64(total) / float64(time.Microsecond) / float64(max(1, ticks))
	if mean < 100 {
		return fmt.Sprintf("%.1f µs", mean)
	}
	return fmt.Sprintf("%.0f µs", mean)
}

// graphColumns splits the last ticks before now into the columns of a graph. A tick stays in its column as the graph moves on.
func graphColumns(samples []wakestats.Sample, now fact.Tick, value func([]wakestats.Sample) float32) []float32 {
	var values []float32
	inLast := int(now % wakestats.Bucket)
	for end := len(samples) - inLast; end > 0; end -= wakestats.Bucket {
		values = append(values, value(samples[max(0, end-wakestats.Bucket):end]))
	}
	if slices.Reverse(values); inLast > 0 && len(samples) > 0 {
		values = append(values, value(samples[max(0, len(samples)-inLast):]))
	}
	return values[max(0, len(values)-graphWidth):]
}
