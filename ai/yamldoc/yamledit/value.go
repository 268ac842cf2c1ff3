package yamledit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/yamldoc"
)

// Value is a value that is ready to be written anywhere. One from a document keeps its layout and
// its comments. Inside brackets it is written on one line, with the comments above.
type Value struct {
	// lines are for outside brackets. Those of a block are indented from its first character, and
	// the further lines of anything else from the least indented of them.
	lines []string
	block bool
	flow  string
	shape string
	// inner are the comments within the lines, above those before them, and beside the one after them.
	inner, above []string
	beside       string
}

// plainText matches text that needs no quotes outside brackets, unless notPlain does too.
var (
	plainText = regexp.MustCompile(`^[\pL\pN_(][\pL\pM\pN\pP\pS ]*$`)
	notPlain  = regexp.MustCompile(`: | #|[: ]$|^(null|Null|NULL)$`)
)

// Text is a scalar, in quotes where it needs them.
func Text(text string) Value {
	v := Value{lines: []string{text}, flow: text, shape: strconv.Quote(text)}
	if !plainText.MatchString(text) || notPlain.MatchString(text) {
		v.lines[0], v.flow = quoted(text), quoted(text)
	} else if strings.ContainsAny(text, `,[]{}"`) {
		v.flow = quoted(text)
	}
	return v
}

func quoted(text string) string {
	if strings.Contains(text, `"`) && !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return strconv.Quote(text)
}

// List is a list: in brackets if each item fits there as it is, and otherwise a block.
func List(items ...Value) Value {
	var v Value
	var flows, shapes []string
	for _, item := range items {
		flows, shapes = append(flows, item.flow), append(shapes, item.shape)
		v.block = v.block || item.block || len(item.lines) > 1 || item.lines[0] != item.flow || len(item.comments()) > 0
		v.add(item, "")
	}
	if v.flow, v.shape = "["+strings.Join(flows, ", ")+"]", joinShapes(yamldoc.List, shapes); !v.block {
		v.lines = []string{v.flow}
	}
	return v
}

// Pair is an entry of a [Map].
type Pair struct {
	Key   string
	Value Value
}

// Map is a map of at least one pair, which is a block wherever one can stand.
func Map(pairs ...Pair) Value {
	v := Value{block: true}
	var flows, shapes []string
	for _, p := range pairs {
		flows, shapes = append(flows, p.Value.flowEntry(p.Key)), append(shapes, keyShape(p.Key)+p.Value.shape)
		v.add(p.Value, p.Key)
	}
	v.flow, v.shape = "{"+strings.Join(flows, ", ")+"}", joinShapes(yamldoc.Map, shapes)
	return v
}

// add appends the lines of an entry. Comments above the first item of a list go above the whole.
func (v *Value) add(entry Value, key string) {
	if len(v.lines) == 0 && key == "" {
		v.above = entry.above
	} else {
		v.lines, v.inner = append(v.lines, entry.above...), append(v.inner, entry.above...)
	}
	v.lines, v.inner = append(v.lines, splitLines(entry.blockEntry(key, 0))...), append(v.inner, entry.inner...)
	if entry.beside != "" {
		v.lines = slices.Insert(v.lines, len(v.lines)-1, strings.TrimSpace(entry.beside))
		v.inner = append(v.inner, strings.TrimSpace(entry.beside))
	}
}

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return strings.HasPrefix(v.shape, yamldoc.List.String()) }

func (v Value) comments() []string {
	all := slices.Concat(v.above, v.inner)
	if v.beside != "" {
		all = append(all, strings.TrimSpace(v.beside))
	}
	return all
}

// blockEntry writes the value after its key, or after a dash if the key is "". That stands at a column.
func (v Value) blockEntry(key string, column int) string {
	switch text := indented(v.lines, column+step); {
	case key == "":
		return "- " + text
	case v.block:
		return Text(key).lines[0] + ":\n" + spaces(column+step) + text
	default:
		return Text(key).lines[0] + ": " + text
	}
}

func (v Value) flowEntry(key string) string {
	if key == "" {
		return v.flow
	}
	return Text(key).flow + ": " + v.flow
}

// Copy returns a value of the document.
func (d *Document) Copy(s *yamldoc.Span) Value {
	v := Value{flow: d.flow(s), shape: shapeWith(s, nil, nil), inner: d.comments(s, s.Start, s.End)}
	v.block = len(s.Entries) > 0 && !s.Bracketed
	if v.lines = splitLines(d.text[s.Start:s.End]); s.InFlow && v.block {
		v.lines, v.block, v.above, v.inner = []string{v.flow}, false, v.inner, nil
	}
	margin := d.column(s.Start)
	if !v.block {
		margin = leastIndent(v.lines[1:])
	}
	for i, line := range v.lines[1:] {
		v.lines[1+i] = line[min(margin, indentOf(line)):]
	}
	return v
}

// WithComments gives a value the comments that stand above and beside an entry of a list or a map.
func (d *Document) WithComments(v Value, in *yamldoc.Span, index, count int) Value {
	first, last := in.Entries[index], in.Entries[index+count-1]
	start := first.Start
	if d.hasLines(first, last) {
		start = d.headStart(first, d.floor(in, index))
	}
	if !in.InFlow && !in.Bracketed || d.hasLines(first, last) {
		v.beside, _ = d.lineRest(last.Value.End)
	}
	v.above = slices.Concat(d.comments(first.Key, start, first.Value.Start), v.above)
	return v
}

// flow writes a value on one line, as it is written if it can.
func (d *Document) flow(s *yamldoc.Span) string {
	text := d.text[s.Start:s.End]
	if (s.Bracketed || s.Quoted || s.Alias || s.InFlow && s.Kind == yamldoc.Scalar) && !strings.ContainsAny(text, "\r\n") {
		return text
	}
	entries := make([]string, len(s.Entries))
	for i, e := range s.Entries {
		if entries[i] = d.flow(e.Value); e.Key != nil {
			entries[i] = d.flow(e.Key) + ": " + entries[i]
		}
	}
	switch s.Kind {
	case yamldoc.List:
		return "[" + strings.Join(entries, ", ") + "]"
	case yamldoc.Map:
		return "{" + strings.Join(entries, ", ") + "}"
	case yamldoc.Empty:
		return "null"
	default:
		return Text(s.Text).flow
	}
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func leastIndent(lines []string) int {
	least := -1
	for _, line := range lines {
		if strings.TrimSpace(line) != "" && (least < 0 || indentOf(line) < least) {
			least = indentOf(line)
		}
	}
	return max(least, 0)
}
