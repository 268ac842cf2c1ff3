package ui

import (
	"fmt"
	"strings"

	"tiptoe/ai/fact"
)

// ClockTime formats ticks as minutes and seconds.
func ClockTime(ticks fact.Tick) string {
	return fmt.Sprintf("%d:%02d", ticks/fact.Second/60, ticks/fact.Second%60)
}

// Capitalize starts a message with a capital, unless it starts with a file's name.
func Capitalize(text string) string {
	if word, _, _ := strings.Cut(text, " "); word != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}
