package levels

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
)

// The methods here read one value each. On a mistake they record an error and
// return a harmless value, so that reading goes on and finds the other mistakes.

type node = yamldoc.Node

// expected reports a value of the wrong sort.
func (d *draft) expected(n *node, key, want string) {
	found := n.Kind.String()
	switch {
	case n.Tag != "":
		found = fmt.Sprintf("the YAML tag %q, as it has no quotes", yamldoc.Clip(n.Tag))
	case n.Kind == yamldoc.Scalar:
		found = strconv.Quote(yamldoc.Clip(n.Text))
	}
	d.fail(n.Line, fmt.Sprintf("%s is %s", key, found), "write "+want)
}

// fields hands each entry of a map to read, by its key in lower case.
func (d *draft) fields(n *node, what string, keys []string, read func(key string, value *node)) {
	if n.Kind != yamldoc.Map {
		d.expected(n, what, "keys with values: "+strings.Join(keys, ", "))
		return
	}
	for i, pair := range n.Pairs {
		key := strings.ToLower(pair.Key)
		switch bare := pair.Value.Kind == yamldoc.Empty; {
		case slices.Contains(keys, key):
			read(key, pair.Value)
		case d.gaveUp():
		case bare && strings.Contains(key, ":"):
			d.fail(pair.Line, fmt.Sprintf("%q is read as one word", yamldoc.Clip(pair.Key)), "put a space after the colon")
		case bare && i > 0 && n.Pairs[i-1].Line == pair.Line:
			d.fail(pair.Line, fmt.Sprintf("%q is read as a key, since a comma ends a value inside braces", yamldoc.Clip(pair.Key)),
				"put text that has a comma in quotes, and write decimals with a point")
		default:
			d.unknown(pair.Line, "key", pair.Key, keys)
		}
	}
}

func (d *draft) list(n *node, key string) []*node {
	if n.Kind != yamldoc.List && n.Kind != yamldoc.Empty {
		d.expected(n, key, `a list, with "- " before each entry`)
	}
	return n.Items
}

func (d *draft) text(n *node, key string) string {
	if n.Kind == yamldoc.List || n.Kind == yamldoc.Map || n.Tag != "" {
		d.expected(n, key, "text, in double quotes if it holds punctuation")
	}
	return n.Text
}

// word returns the index of the node's word among the known ones, or -1.
func (d *draft) word(n *node, sort string, known []string) int {
	index := slices.Index(known, ourWord(n.Text))
	if n.Kind != yamldoc.Scalar {
		d.expected(n, "the "+sort, "one of "+strings.Join(known, ", "))
	} else if index < 0 {
		d.unknown(n.Line, sort, n.Text, known)
	}
	return index
}

func (d *draft) flag(n *node, key string) bool {
	switch strings.ToLower(n.Text) {
	case "true", "yes", "on", "1":
		return true
	case "false", "no", "off", "0":
	default:
		d.expected(n, key, "true or false")
	}
	return false
}

func (d *draft) number(n *node, key string, high float64) float32 {
	value, err := strconv.ParseFloat(n.Text, 32)
	if err != nil || math.IsNaN(value) || value < 0 || value > high {
		d.expected(n, key, fmt.Sprintf("a number from 0 to %g, with a point before any decimals", high))
		return 0
	}
	return float32(value)
}

// parseWhole also takes "3.0", which scripts write for 3.
func parseWhole(text string) (int, error) {
	value, err := strconv.ParseInt(strings.TrimSuffix(text, ".0"), 10, 32)
	return int(value), err
}

func (d *draft) whole(n *node, key string, low, high int) int {
	value, err := parseWhole(n.Text)
	if err != nil || value < low || value > high {
		d.expected(n, key, fmt.Sprintf("a whole number from %d to %d", low, high))
		return low
	}
	return value
}

func (d *draft) facing(n *node) float32 {
	degrees, err := strconv.ParseFloat(n.Text, 32)
	if err != nil || math.IsNaN(degrees) || math.IsInf(degrees, 0) {
		return float32(45 * max(d.word(n, "direction", compass), 0))
	}
	if degrees = math.Mod(degrees, 360); degrees < 0 {
		degrees += 360
	}
	return float32(degrees)
}

func (d *draft) wait(n *node) fact.Tick {
	text := strings.ToLower(strings.ReplaceAll(n.Text, " ", ""))
	if text != "" && text[len(text)-1] <= '9' {
		text += "s"
	}
	span, err := time.ParseDuration(text)
	if err != nil || span < 0 || span > 24*time.Hour {
		d.expected(n, "wait", "a time such as 2s, 0.5s or 500ms, of at most 24h")
		return 0
	}
	return fact.TicksIn(span)
}

// cell reads [column, row], and reports whether it is a tile of the map.
func (d *draft) cell(n *node, key string) (geom.Cell, bool) {
	if len(n.Items) != 2 {
		d.expected(n, key, "a tile as [column, row], such as [3, 1]")
		return geom.Cell{}, false
	}
	return d.cellAt(n.Line, n.Items[0].Text, n.Items[1].Text)
}

func (d *draft) cellAt(line int, column, row string) (geom.Cell, bool) {
	x, errX := parseWhole(column)
	y, errY := parseWhole(row)
	at := geom.C(x, y)
	switch {
	case errX != nil || errY != nil:
		d.fail(line, fmt.Sprintf("[%s, %s] is not a tile", yamldoc.Clip(column), yamldoc.Clip(row)),
			"write two whole numbers: the column, then the row")
	case d.Contains(at):
		return at, true
	case d.Tiles != nil: // Otherwise the map has been refused already.
		d.fail(line, fmt.Sprintf("%v is outside the map", at),
			fmt.Sprintf("columns run from 0 to %d and rows from 0 to %d", d.Width-1, d.Height-1))
	}
	return geom.Cell{}, false
}
