package native

import (
	"bytes"
	"fmt"
	"strings"

	"tiptoe/ai/yamldoc"
)

const blockRemedy = `write "map: |" and indent every row below it alike, with spaces`

// mapEntry takes the map in any style that kept its rows. YAML joins lines
// and drops those that start with #, and neither may pass unnoticed.
func (r reader) mapEntry(entry yamldoc.Pair, symbols *legend, source []byte) {
	n := entry.Value
	plain := !n.Block && !n.Quoted
	switch {
	case n.Kind == yamldoc.Empty && n.Tag == "":
		r.Log.Fail(entry.Line, `the map is not a block of rows, and without "|" YAML takes a row that starts with # for a comment`, blockRemedy)
	case n.Kind != yamldoc.Scalar || plain && (n.Line != entry.Line || n.Tag != ""):
		r.Log.Fail(n.Line, "the map is not a block of rows", blockRemedy)
	case !isWrapped(n.Text) && isJoined(n, source):
		r.Log.Fail(n.Line, "the map is not a block of rows, so YAML joins its lines into one", blockRemedy)
	case n.Quoted:
		readMap(r.Builder, symbols, n.Text, n.Line)
	default:
		if line, row := lostRow(n, source, symbols); line > 0 {
			r.Log.Fail(line, fmt.Sprintf("%q looks like part of the map, but YAML takes it for a comment", yamldoc.Clip(row)),
				blockRemedy+"; if it is a comment, put a blank line before it and no indent")
		} else if n.Block {
			readMap(r.Builder, symbols, n.Text, n.Line+1)
		} else {
			readMap(r.Builder, symbols, n.Text, n.Line)
		}
	}
}

// isWrapped reports whether joined lines are the work of a YAML writer, which
// breaks long rows at a space but keeps the rows apart. Rows that were joined
// by mistake leave one row far longer than the next longest.
func isWrapped(text string) bool {
	var longest, second int
	for row := range strings.SplitSeq(text, "\n") {
		longest, second = max(longest, len(row)), max(second, min(longest, len(row)))
	}
	return longest < 2*second
}

// lostRow returns the first comment after a plain or block scalar that was
// probably meant as a row, or line 0. It is made of map symbols, and is either
// indented or follows the map directly.
func lostRow(n *yamldoc.Node, source []byte, symbols *legend) (line int, row string) {
	last := n.Line
	if text := trimRow(n.Text); n.Block && text != "" {
		last += 1 + strings.Count(text, "\n")
	}
	keyIndent, adjoins := 0, true
	for whole := range bytes.Lines(source) {
		text := bytes.TrimSpace(whole)
		indent := len(whole) - len(bytes.TrimLeft(whole, " \t"))
		switch line++; {
		case line == n.Line:
			keyIndent = indent
			if _, comment, _ := bytes.Cut(text, []byte(" #")); !n.Block && symbols.isRow(comment) {
				return line, "#" + string(comment)
			}
		case line <= last || n.Folded:
		case len(text) > 0 && text[0] != '#':
			return 0, ""
		case len(text) < 2 || !symbols.isRow(text):
			adjoins = false
		// A row that was commented out on purpose keeps its indent after the #.
		case indent > keyIndent || adjoins && !bytes.HasPrefix(text, []byte("#  ")):
			return line, string(text)
		}
	}
	return 0, ""
}
