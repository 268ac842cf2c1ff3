package yamledit

import (
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
)

func isFlow(s *yamldoc.Span) bool { return s.InFlow || s.Bracketed }

// Insert adds an entry to a list or a map, before the one at an index. The key is "" for a list.
func (d *Document) Insert(in *yamldoc.Span, index int, key string, v Value) error {
	if in.Alias {
		return ErrTangled
	}
	shape := v.shape
	if key != "" {
		shape = keyShape(key) + shape
	}
	shapes := slices.Insert(entryShapes(in, nil, nil), index, shape)
	if isFlow(in) {
		return d.commit(in, shapes, d.insertInFlow(in, index, key, v)...)
	}
	column := d.column(in.Entries[0].Start)
	entry := v.blockEntry(key, column) + v.beside
	if index == 0 && !d.startsLine(in.Entries[0].Start) { // It shares its line with a dash.
		at := in.Entries[0].Start
		return d.commit(in, shapes, d.commentsAbove(at, v.above), splice{at, at, entry + "\n" + spaces(column)})
	}
	return d.commit(in, shapes, d.insertLines(in, index, commentLines(v.above, column)+spaces(column)+entry))
}

// insertLines puts whole lines after the entry before an index, or above the first entry and its comments.
func (d *Document) insertLines(in *yamldoc.Span, index int, lines string) splice {
	if index == 0 {
		at := d.headStart(in.Entries[0], d.floor(in, 0))
		return splice{at, at, lines + "\n"}
	}
	end := d.lineEnd(in.Entries[index-1].Value.End)
	if end == len(d.text) {
		return splice{end, end, "\n" + lines}
	}
	end = yamldoc.NextLine(d.text, end)
	return splice{end, end, lines + "\n"}
}

func (d *Document) insertInFlow(in *yamldoc.Span, index int, key string, v Value) []splice {
	entry := v.flowEntry(key)
	if len(in.Entries) == 0 {
		return []splice{d.commentsAbove(in.End, v.comments()), {in.End - 1, in.End - 1, entry}}
	}
	neighbour := in.Entries[max(index-1, 0)]
	end, isLast := neighbour.Value.End, index == len(in.Entries)
	if column := d.column(neighbour.Start); in.Bracketed && d.hasLines(neighbour, neighbour) {
		var comma splice
		if rest, _, _ := strings.Cut(d.text[end:d.lineEnd(end)], "#"); isLast && !strings.Contains(rest, ",") {
			comma = splice{end, end, ","}
		} else {
			entry += ","
		}
		return []splice{comma, d.insertLines(in, index, commentLines(v.comments(), column)+spaces(column)+entry)}
	}
	added := splice{end, end, ", " + entry}
	if index == 0 {
		added = splice{neighbour.Start, neighbour.Start, entry + ", "}
	}
	above := d.commentsAbove(added.from, v.comments())
	if !in.Bracketed {
		return []splice{above, {in.Start, in.Start, "{"}, added, {in.End, in.End, "}"}}
	}
	return []splice{above, added}
}

// Remove takes some entries out of a list or a map, with the comments on their lines. Those above them stay.
// Something must be left, unless the list or map has brackets.
func (d *Document) Remove(in *yamldoc.Span, index, count int) error {
	return d.remove(in, index, count, false)
}

// Cut is [Document.Remove] that also takes the comments above, as [Document.WithComments] does.
func (d *Document) Cut(in *yamldoc.Span, index, count int) error {
	return d.remove(in, index, count, true)
}

func (d *Document) remove(in *yamldoc.Span, index, count int, withHead bool) error {
	shapes := slices.Delete(entryShapes(in, nil, nil), index, index+count)
	first, last := in.Entries[index], in.Entries[index+count-1]
	from, to := first.Start, last.Value.End
	if d.hasLines(first, last) {
		if from, to = d.lineStart(from), yamldoc.NextLine(d.text, to); withHead {
			from = d.headStart(first, d.floor(in, index))
		}
		return d.commit(in, shapes, splice{from, to, ""})
	}
	var others []string
	switch next := index + count; {
	case next < len(in.Entries):
		if !isFlow(in) {
			to = d.lineEnd(to)
		}
		others, to = d.comments(nil, to, in.Entries[next].Start), in.Entries[next].Start
	case index > 0:
		from = in.Entries[index-1].Value.End
		others = d.comments(nil, from, first.Start)
	default:
		from, to = in.Start+1, in.End-1
		others = slices.Concat(d.comments(nil, from, first.Start), d.comments(nil, last.Value.End, to))
	}
	return d.commit(in, shapes, d.commentsAbove(from, others), splice{from, to, ""})
}

// Replace puts a value in place of that of an entry, or of several entries of a list in brackets.
// Comments of the old value that the new one lacks are kept above it.
func (d *Document) Replace(in *yamldoc.Span, index, count int, v Value) error {
	e, shape := in.Entries[index], v.shape
	if e.Key != nil {
		shape = keyShape(e.Key.Text) + shape
	}
	shapes := slices.Replace(entryShapes(in, nil, nil), index, index+count, shape)
	s := splice{e.Value.Start, in.Entries[index+count-1].Value.End, v.flow}
	kept := v.inner
	switch column := d.column(e.Start); {
	case isFlow(in):
		kept = nil
	case e.Key == nil && v.block:
		s.text = indented(v.lines, max(column+step, d.column(s.from)))
	case e.Key == nil:
		s.text = indented(v.lines, column+step)
	default:
		s.from, s.text = d.afterKey(e, v)
	}
	if e.Value.Start == e.Value.End && s.from == e.Value.Start && !strings.HasPrefix(s.text, "\n") && !strings.HasPrefix(s.text, " ") {
		s.text = " " + s.text
	}
	old := d.comments(in, s.from, s.to)
	loose := without(slices.Concat(v.comments(), without(old, v.comments())), kept)
	return d.commit(in, shapes, d.commentsAbove(s.from, loose), s)
}

// afterKey returns the text of a new value for a key outside brackets, and where it starts.
func (d *Document) afterKey(e yamldoc.Entry, v Value) (from int, text string) {
	old, column := e.Value, d.column(e.Start)+step
	from = e.Key.End + strings.IndexByte(d.text[e.Key.End:], ':') + 1
	ownLine := old.Start > d.lineEnd(from)
	if ownLine && (v.block || strings.Contains(d.text[from:old.Start], "#")) {
		column = max(column, d.column(old.Start))
		if v.block {
			return d.lineStart(old.Start), spaces(column) + indented(v.lines, column)
		}
		return d.lineStart(old.Start), spaces(column) + indented(v.lines, column+step)
	}
	switch text = indented(v.lines, column); {
	case v.block:
		return from, "\n" + spaces(column) + text
	case ownLine:
		return from, " " + text
	}
	return old.Start, text
}

// Rename gives an entry of a map another key.
func (d *Document) Rename(in *yamldoc.Span, index int, key string) error {
	e, shapes := in.Entries[index], entryShapes(in, nil, nil)
	shapes[index] = keyShape(key) + shapeWith(e.Value, nil, nil)
	return d.commit(in, shapes, splice{e.Key.Start, e.Key.End, Text(key).flow})
}
