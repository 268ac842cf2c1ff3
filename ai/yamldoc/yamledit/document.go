// Package yamledit changes YAML text in place. An edit rewrites only the lines that it
// concerns, and keeps comments, order, line endings and a byte order mark.
//
// [Open] a [Document], find a list or a map under its Root, and call [Document.Insert],
// [Document.Remove], [Document.Replace] or [Document.Rename]. Each reads its result again, and
// changes nothing unless that is exactly what was asked for. Afterwards the old spans are void.
package yamledit

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/yamldoc"
)

// ErrTangled says that an edit would change more than it was meant to.
var ErrTangled = errors.New("YAML anchors, aliases or an unusual layout tie this to other lines; change it in a text editor")

// Document is YAML text that is being edited.
type Document struct {
	Root *yamldoc.Span

	name, text string
	// newline is the text's first line break, which new lines get too.
	newline string
}

// Open reads a document. The name is for its mistakes.
func Open(name string, text []byte) (*Document, error) {
	root, err := yamldoc.Spans(name, text)
	if err != nil {
		return nil, err
	}
	d := &Document{Root: root, name: name, text: string(text)}
	if d.newline = d.text[yamldoc.LineEnd(d.text, 0):yamldoc.NextLine(d.text, 0)]; d.newline == "" {
		d.newline = "\n"
	}
	return d, nil
}

// Text returns the document as it now is.
func (d *Document) Text() []byte { return []byte(d.text) }

// splice puts text, with "\n" between its lines, in place of some bytes.
type splice struct {
	from, to int
	text     string
}

// commit makes some splices, if they give a list or a map the entries of some shapes and change nothing else.
func (d *Document) commit(changed *yamldoc.Span, shapes []string, splices ...splice) error {
	slices.SortStableFunc(splices, func(a, b splice) int { return a.from - b.from })
	var text strings.Builder
	at := 0
	for _, s := range splices {
		text.WriteString(d.text[at:max(at, s.from)] + strings.ReplaceAll(s.text, "\n", d.newline))
		at = max(at, s.to)
	}
	text.WriteString(d.text[at:])
	root, err := yamldoc.Spans(d.name, []byte(text.String()))
	if err != nil || shapeWith(root, nil, nil) != shapeWith(d.Root, changed, shapes) {
		return ErrTangled
	}
	d.Root, d.text = root, text.String()
	return nil
}

// A shape is a text that two values share only if they mean the same.

func shapeOf(n *yamldoc.Node) string {
	var shapes []string
	for _, item := range n.Items {
		shapes = append(shapes, shapeOf(item))
	}
	for _, pair := range n.Pairs {
		shapes = append(shapes, keyShape(pair.Key)+shapeOf(pair.Value))
	}
	if n.Kind == yamldoc.Scalar {
		return strconv.Quote(n.Text)
	}
	return joinShapes(n.Kind, shapes)
}

// shapeWith is the shape of a value if one list or map in it had other entries.
func shapeWith(s, changed *yamldoc.Span, shapes []string) string {
	switch {
	case s == changed:
		return joinShapes(s.Kind, shapes)
	case len(s.Entries) == 0:
		return shapeOf(s.Node)
	}
	return joinShapes(s.Kind, entryShapes(s, changed, shapes))
}

func entryShapes(s, changed *yamldoc.Span, shapes []string) []string {
	all := make([]string, len(s.Entries))
	for i, e := range s.Entries {
		if all[i] = shapeWith(e.Value, changed, shapes); e.Key != nil {
			all[i] = keyShape(e.Key.Text) + all[i]
		}
	}
	return all
}

func keyShape(key string) string { return strconv.Quote(key) + ":" }

func joinShapes(kind yamldoc.Kind, shapes []string) string {
	return kind.String() + "(" + strings.Join(shapes, ",") + ")"
}

// Find returns the index of a map's key, in any letter case, or -1.
func Find(in *yamldoc.Span, key string) int {
	return slices.IndexFunc(in.Entries, func(e yamldoc.Entry) bool { return e.Key != nil && strings.EqualFold(e.Key.Text, key) })
}
