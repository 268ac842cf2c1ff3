package ui

import (
	"fmt"

	"tiptoe/ai/fact"
)

// ClockTime formats ticks as minutes and seconds.
func ClockTime(ticks fact.Tick) string {
	return fmt.Sprintf("%d:%02d", ticks/fact.Second/60, ticks/fact.Second%60)
}
