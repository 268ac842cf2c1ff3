package yamledit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tiptoe/ai/yamldoc"
)

// step is how far a new level is indented.
const step = 2

func (d *Document) lineStart(at int) int {
	if start := strings.LastIndexAny(d.text[:at], "\r\n") + 1; start > 0 {
		return start
	}
	return len(d.text) - len(strings.TrimPrefix(d.text, "\ufeff"))
}

func (d *Document) lineEnd(at int) int { return yamldoc.LineEnd(d.text, at) }

func (d *Document) column(at int) int { return utf8.RuneCountInString(d.text[d.lineStart(at):at]) }

// startsLine reports whether only blank space stands before an offset on its line.
func (d *Document) startsLine(at int) bool {
	return strings.TrimSpace(d.text[d.lineStart(at):at]) == ""
}

// lineRest returns the comment after a value, with the space before it. It reports false if more than that and a comma follows.
func (d *Document) lineRest(end int) (comment string, ok bool) {
	rest := d.text[end:d.lineEnd(end)]
	before, _, found := strings.Cut(rest, "#")
	if ok = strings.Trim(before, " \t,") == ""; !found || !ok {
		return "", ok
	}
	return rest[len(strings.TrimRight(before, " \t")):], true
}

// hasLines reports whether the entries from first to last share their lines with nothing but comments.
func (d *Document) hasLines(first, last yamldoc.Entry) bool {
	_, endsLine := d.lineRest(last.Value.End)
	return endsLine && d.startsLine(first.Start)
}

// headStart returns the start of the comment lines directly above an entry, or else of its own line.
// The entry starts its line, and floor is the end of what comes before it.
func (d *Document) headStart(e yamldoc.Entry, floor int) int {
	start := d.lineStart(e.Start)
	for start > floor {
		above := d.lineStart(len(strings.TrimSuffix(strings.TrimSuffix(d.text[:start], "\n"), "\r")))
		if above < floor || above == start || !strings.HasPrefix(strings.TrimSpace(d.text[above:start]), "#") {
			break
		}
		start = above
	}
	return start
}

// floor is the end of what comes before an entry of a list or a map. Comments above the first belong to it, unless they head the file.
func (d *Document) floor(in *yamldoc.Span, index int) int {
	switch {
	case index > 0:
		return in.Entries[index-1].Value.End
	case in == d.Root || in.Bracketed:
		return in.Start
	}
	return 0
}

// comments lists those between two offsets. Every scalar there lies within a span.
func (d *Document) comments(within *yamldoc.Span, from, to int) (found []string) {
	gap := func(end int) {
		for end = min(end, to); from < end; from++ {
			if d.text[from] == '#' {
				found = append(found, d.text[from:d.lineEnd(from)])
				from = d.lineEnd(from)
			}
		}
	}
	var walk func(s *yamldoc.Span)
	walk = func(s *yamldoc.Span) {
		if s == nil || s.End <= from || s.Start >= to {
			return
		}
		if s.Kind == yamldoc.Scalar {
			gap(s.Start)
			from = s.End
		}
		for _, e := range s.Entries {
			walk(e.Key)
			walk(e.Value)
		}
	}
	walk(within)
	gap(to)
	return found
}

// commentsAbove puts comments on lines of their own, above the line that holds an offset.
func (d *Document) commentsAbove(at int, comments []string) splice {
	start := d.lineStart(at)
	line := d.text[start:d.lineEnd(at)]
	return splice{start, start, commentLines(comments, len(line)-len(strings.TrimLeft(line, " ")))}
}

func commentLines(comments []string, column int) (lines string) {
	for _, comment := range comments {
		lines += spaces(column) + strings.TrimSpace(comment) + "\n"
	}
	return lines
}

// without returns the comments that are not among some others, each of which stands for one.
func without(comments, others []string) []string {
	comments = slices.Clone(comments)
	for _, other := range others {
		if at := slices.Index(comments, other); at >= 0 {
			comments = slices.Delete(comments, at, at+1)
		}
	}
	return comments
}

func spaces(count int) string { return strings.Repeat(" ", count) }

func splitLines(text string) []string {
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
}

// indented joins lines, and moves all but the first to a column.
func indented(lines []string, column int) string {
	text := lines[0]
	for _, line := range lines[1:] {
		if text += "\n"; line != "" {
			text += spaces(column) + line
		}
	}
	return text
}
