package yamldoc

import (
	"strings"
	"time"
)

// Duration reads a time such as 500ms or "1m 30s", in which a bare number is
// seconds, and reports whether it is one from zero to longest.
func Duration(text string, longest time.Duration) (time.Duration, bool) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if text != "" && text[len(text)-1] <= '9' {
		text += "s"
	}
	span, err := time.ParseDuration(text)
	return span, err == nil && span >= 0 && span <= longest
}
