package yamldoc

import "strings"

// hiddenComma stands for a comma within a line, which can hold no zero byte of its own.
const hiddenComma = 0

// hider takes the comments out of lines and hides the commas of their text, so
// that neither is counted as values. The library gets the lines as they are
// counted: if the hider is wrong about a quote, no uncounted value gets through.
type hider struct {
	// quote is the one that is open, or 0.
	quote byte
}

func (h *hider) hide(line string, inFlow bool) string {
	out := []byte(line)
	previous := byte('-') // The last one outside quotes that is not a space. A value may start a line.
	for i := 0; i < len(out); i++ {
		switch c := out[i]; {
		case c == ',' && (h.quote != 0 || !inFlow):
			out[i], previous = hiddenComma, hiddenComma
		case c == '\\' && h.quote == '"':
			i++
		case c == h.quote:
			h.quote, previous = 0, c
		case h.quote != 0, c == ' ', c == '\t':
		case c == '#' && (i == 0 || out[i-1] == ' ' || out[i-1] == '\t'):
			return string(out[:i])
		case (c == '"' || c == '\'') && (strings.IndexByte(":-[{,", previous) >= 0 || i > 0 && c == '\'' && out[i-1] == c):
			h.quote = c
		default:
			previous = c
		}
	}
	return string(out)
}
