package yamldoc

import (
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// Span is a value and the bytes that it takes in the text, with any anchor or tag.
type Span struct {
	*Node
	Start, End int
	// InFlow is set for a value that stands inside brackets, and Bracketed for a list
	// or a map that has its own. The map in [say: hi] has none.
	InFlow, Bracketed bool
	// Alias is set for an alias. It has no entries, whatever it stands for.
	Alias bool
	// Entries are the items or pairs as written, "<<" among them.
	Entries []Entry
}

// Entry is an item of a list or a pair of a map.
type Entry struct {
	// Start is where its key or its dash is, or its value if it has neither.
	Start int
	// Key is nil in a list.
	Key, Value *Span
}

// Spans is [Parse] that also finds each value in the text.
func Spans(file string, text []byte) (*Span, error) {
	root, err := Parse(file, text)
	if err != nil {
		return nil, err
	}
	source, _ := prepare(text)
	var document yaml.Node
	if yaml.Unmarshal([]byte(source), &document) != nil || len(document.Content) == 0 {
		return &Span{Node: root}, nil //nolint:nilerr // Parse took it, so it is empty.
	}
	l := locator{text: string(text), prepared: source, line: 1, column: 1}
	l.at = len(l.text) - len(strings.TrimPrefix(l.text, "\ufeff"))
	return l.span(document.Content[0], root, l.at, false), nil
}

// locator turns the library's positions into offsets. The library gives only where
// values start, in the prepared text, so the locator walks both texts side by side.
type locator struct {
	text, prepared   string
	at, line, column int
}

// offset moves on to a position, which must not lie before the last.
func (l *locator) offset(line, column int) int {
	for ; l.line < line; l.line, l.column = l.line+1, 1 {
		_, l.prepared, _ = strings.Cut(l.prepared, "\n")
		l.at = NextLine(l.text, l.at)
	}
	passed := 0
	for ; l.column < column && passed < len(l.prepared); l.column++ {
		_, size := utf8.DecodeRuneInString(l.prepared[passed:])
		passed += size
	}
	for range unmask(l.prepared[:passed], false) {
		_, size := utf8.DecodeRuneInString(l.text[l.at:])
		l.at += size
	}
	l.prepared = l.prepared[passed:]
	return l.at
}

// span finds a value, which is after the offset from. n is nil for a key and under "<<".
func (l *locator) span(from *yaml.Node, n *Node, after int, inFlow bool) *Span {
	if n == nil {
		n = newNode(from)
	}
	s := &Span{Node: n, Start: after, End: after, InFlow: inFlow, Alias: from.Kind == yaml.AliasNode}
	if from.Kind == yaml.ScalarNode && from.Value == "" && from.Style == 0 && from.Anchor == "" {
		return s // Nothing is written.
	}
	s.Start = l.offset(from.Line, from.Column)
	at := l.pastProperties(from, s.Start)
	switch {
	case s.Alias:
		s.End = at + len("*") + len(unmask(from.Value, false))
	case n.Quoted:
		s.End = l.pastQuotes(at)
	case n.Block:
		s.End = l.pastText(LineEnd(l.text, at), n.Text)
	case from.Kind == yaml.ScalarNode:
		s.End = l.pastText(at, unmask(from.Value, false))
	default:
		l.entries(s, from, at)
	}
	return s
}

func (l *locator) entries(s *Span, from *yaml.Node, at int) {
	flow := from.Style&yaml.FlowStyle != 0
	if s.Bracketed = flow && l.has(at, "[{"); s.Bracketed {
		at++
	}
	for i := 0; i < len(from.Content); i++ {
		var e Entry
		if s.Kind == Map {
			e.Key = l.span(from.Content[i], nil, at, flow)
			if e.Start, at, i = e.Key.Start, e.Key.End, i+1; l.has(l.pastBlanks(at, ""), ":") {
				at = l.pastBlanks(at, "") + 1
			}
			e.Value = l.span(from.Content[i], s.Get(e.Key.Text), at, flow)
		} else {
			var item *Node
			if i < len(s.Items) {
				item = s.Items[i]
			}
			e.Start = l.pastBlanks(at, ",")
			e.Value = l.span(from.Content[i], item, min(e.Start+1, len(l.text)), flow)
		}
		s.Entries, at = append(s.Entries, e), e.Value.End
	}
	if s.End = at; s.Bracketed {
		s.End = min(l.pastBlanks(at, ",")+1, len(l.text))
	}
}

func (l *locator) has(at int, anyOf string) bool {
	return at < len(l.text) && strings.IndexByte(anyOf, l.text[at]) >= 0
}

const blanks = " \t\r\n"

// pastBlanks skips blank space, comments and some other characters.
func (l *locator) pastBlanks(at int, others string) int {
	for l.has(at, blanks+"#") || l.has(at, others) {
		if at++; l.text[at-1] == '#' {
			at = LineEnd(l.text, at)
		}
	}
	return at
}

// pastProperties skips a value's anchor and tag.
func (l *locator) pastProperties(from *yaml.Node, at int) int {
	for _, present := range []bool{from.Anchor != "", from.Style&yaml.TaggedStyle != 0} {
		if present {
			for at < len(l.text) && !l.has(at, blanks+",[]{}") {
				at++
			}
			at = l.pastBlanks(at, "")
		}
	}
	return at
}

func (l *locator) pastQuotes(at int) int {
	quote := l.text[at]
	for at++; at < len(l.text); at++ {
		switch c := l.text[at]; {
		case c == '\\' && quote == '"', c == '\'' && quote == c && l.has(at+1, "'"):
			at++
		case c == quote:
			return at + 1
		}
	}
	return len(l.text)
}

// pastText skips text that was written without escapes. Only its blank space may differ.
func (l *locator) pastText(at int, text string) int {
	for i := range len(text) {
		if strings.IndexByte(blanks, text[i]) < 0 {
			for l.has(at, blanks) {
				at++
			}
			at++
		}
	}
	return min(at, len(l.text))
}

// LineEnd returns the offset of the line break at or after an offset, or the length of the text.
func LineEnd(text string, at int) int {
	if end := strings.IndexAny(text[at:], "\r\n"); end >= 0 {
		return at + end
	}
	return len(text)
}

// NextLine returns the offset of the line after the one that holds an offset, or the length of the text.
func NextLine(text string, at int) int {
	end := LineEnd(text, at)
	if strings.HasPrefix(text[end:], "\r\n") {
		end++
	}
	return min(end+1, len(text))
}
