package overlay

import (
	"fmt"
	"strconv"
	"time"

	"tiptoe/game/overlay/sheet"
	"tiptoe/game/ui"
)

// count words a number in at most six characters.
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
func countCell[N int | int64](n N, width float32) sheet.Cell {
	cell := sheet.Cell{Text: count(n), Width: width}
	if n == 0 {
		cell.Ink = ui.Faint
	}
	return cell
}

// micros words the mean of a time over some ticks.
func micros(total time.Duration, ticks int) string {
	mean := float64(total) / float64(time.Microsecond) / float64(max(1, ticks))
	if mean < 100 {
		return fmt.Sprintf("%.1f µs", mean)
	}
	return fmt.Sprintf("%.0f µs", mean)
}

// header returns the heading of a table, with its columns' names.
func header(title string, columns ...sheet.Cell) sheet.Row {
	row := sheet.Row{Text: title, Style: sheet.Small, Ink: ui.Lamp}
	copy(row.Cells[:], columns)
	return row
}

// remark returns a row of small print.
func remark(text string) sheet.Row { return sheet.Row{Text: text, Style: sheet.Small, Wraps: true} }

// sentence turns an error into one.
func sentence(err error) string { return ui.Capitalize(err.Error()) + "." }
