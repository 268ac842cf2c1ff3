package native

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/build"
)

func (r reader) value(key string, n *yamldoc.Node) build.Value {
	v := build.Value{Log: r.Log, Line: n.Line, Key: key, Text: n.Text}
	if n.Tag != "" {
		v.Found = fmt.Sprintf("the YAML tag %q, as it has no quotes", yamldoc.Clip(n.Tag))
	} else if n.Kind != yamldoc.Scalar {
		v.Found = n.Kind.String()
	}
	return v
}

// optional returns the value of a map's key, or nil.
func (r reader) optional(n *yamldoc.Node, key string) *build.Value {
	if value := n.Get(key); value != nil {
		return new(r.value(key, value))
	}
	return nil
}

// fields hands each entry of a map to read, by its key in lower case.
func (r reader) fields(n *yamldoc.Node, what string, keys []string, read func(key string, value *yamldoc.Node)) {
	if n.Kind != yamldoc.Map {
		r.value(what, n).Expected("keys with values: " + strings.Join(keys, ", "))
	}
	for i, pair := range n.Pairs {
		key := strings.ToLower(pair.Key)
		switch bare := pair.Value.Kind == yamldoc.Empty; {
		case slices.Contains(keys, key):
			read(key, pair.Value)
		case r.Log.Full():
		case bare && strings.Contains(key, ":"):
			r.Log.Fail(pair.Line, fmt.Sprintf("%q is read as one word", yamldoc.Clip(pair.Key)), "put a space after the colon")
		case bare && i > 0 && n.Pairs[i-1].Line == pair.Line:
			r.Log.Fail(pair.Line, fmt.Sprintf("%q is read as a key, since a comma ends a value inside braces", yamldoc.Clip(pair.Key)),
				"put text that has a comma in quotes, and write decimals with a point")
		default:
			r.Log.Unknown(pair.Line, "key", pair.Key, keys)
		}
	}
}

func (r reader) each(n *yamldoc.Node, key string, read func(*yamldoc.Node)) {
	if n.Kind != yamldoc.List && n.Kind != yamldoc.Empty {
		r.value(key, n).Expected(`a list, with "- " before each entry`)
	}
	for _, item := range n.Items {
		if !r.Log.Full() {
			read(item)
		}
	}
}

// cell reads [column, row].
func (r reader) cell(n *yamldoc.Node, key string) geom.Cell {
	if len(n.Items) != 2 {
		r.value(key, n).Expected("a tile as [column, row], such as [3, 1]")
		return geom.Cell{}
	}
	return r.Cell(n.Line, n.Items[0].Text, n.Items[1].Text)
}

// parseAt reads YAML that stands within one line of a file, and returns nil after a mistake.
func (r reader) parseAt(line int, text string) *yamldoc.Node {
	n, err := yamldoc.Parse(r.Log.File, []byte(text))
	if mistake, ok := errors.AsType[*yamldoc.Error](err); ok {
		r.Log.Fail(line, mistake.Cause, mistake.Remedy)
		return nil
	}
	setLine(n, line)
	return n
}

func setLine(n *yamldoc.Node, line int) {
	n.Line = line
	for _, item := range n.Items {
		setLine(item, line)
	}
	for i := range n.Pairs {
		n.Pairs[i].Line = line
		setLine(n.Pairs[i].Value, line)
	}
}

// isJoined reports whether YAML made a space of a line end in a scalar: then one of its rows is not in the source.
func isJoined(n *yamldoc.Node, source []byte) bool {
	if n.Block && !n.Folded {
		return false
	}
	for row := range strings.SplitSeq(n.Text, "\n") {
		if strings.Contains(row, " ") {
			var found bool
			if _, source, found = bytes.Cut(source, []byte(row)); !found {
				return true
			}
		}
	}
	return false
}
