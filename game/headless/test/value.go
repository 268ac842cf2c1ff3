package test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels"
)

// The limits of a test file.
const (
	// MostSeeds is how many seeds a test may run.
	MostSeeds    = 100_000
	mostSteps    = 10_000
	mostMistakes = 20
	longestTime  = time.Hour
)

// mistakes collects what is wrong with one file.
type mistakes struct {
	file  string
	found []error
}

func (m *mistakes) add(err error) {
	if len(m.found) < mostMistakes {
		m.found = append(m.found, err)
	}
}

func (m *mistakes) fail(line int, cause, remedy string) {
	m.add(&yamldoc.Error{File: m.file, Line: line, Cause: cause, Remedy: remedy})
}

func (m *mistakes) unknown(line int, sort, word string, known []string) {
	m.fail(line, fmt.Sprintf("unknown %s %q", sort, yamldoc.Clip(word)), yamldoc.Hint(word, known))
}

func (m *mistakes) joined() error { return errors.Join(m.found...) }

// value is what a key holds. Its methods note a mistake and carry on, so that one run lists them all.
type value struct {
	*yamldoc.Node
	*mistakes
	key string
	// line is the key's.
	line int
}

// check notes an error, if there is one, at the value's line.
func (v value) check(err error) {
	if err != nil {
		v.fail(v.line, err.Error(), "")
	}
}

func (v value) needs(what string) {
	got := v.Kind.String()
	if v.Kind == yamldoc.Scalar {
		got = strconv.Quote(yamldoc.Clip(v.Text))
	}
	v.fail(v.line, fmt.Sprintf("%s cannot be %s", v.key, got), "give "+what)
}

func (v value) text(what string) string {
	switch {
	case v.Tag != "":
		v.fail(v.line, fmt.Sprintf("YAML reads %q as a tag", yamldoc.Clip(v.Tag)), `put the text in quotes, or write "not" for "!"`)
	case v.Kind != yamldoc.Scalar || strings.TrimSpace(v.Text) == "":
		v.needs(what)
	}
	return v.Text
}

func (v value) whole(least, most int) int {
	n, err := strconv.Atoi(v.Text)
	if err != nil || n < least || n > most {
		v.needs(fmt.Sprintf("a whole number from %d to %d", least, most))
		return least
	}
	return n
}

func (v value) tiles(most float64) float32 {
	n, err := strconv.ParseFloat(v.Text, 32)
	if err != nil || !(n > 0 && n <= most) {
		v.needs(fmt.Sprintf("a number of tiles above 0 and up to %g", most))
	}
	return float32(n)
}

// choice returns the index of a word.
func (v value) choice(words ...string) int {
	at := slices.Index(words, strings.ToLower(v.Text))
	if at < 0 {
		v.needs("one of " + strings.Join(words, ", "))
	}
	return max(at, 0)
}

func (v value) flag() bool { return v.choice("true", "false", "yes", "no")%2 == 0 }

// span reads a time, in which a bare number is seconds.
func (v value) span() fact.Tick {
	span, ok := yamldoc.Duration(v.Text, longestTime)
	if !ok {
		v.needs("a time of up to 1h, such as 500ms, 3s or 1m")
		return 0
	}
	return fact.TicksIn(span)
}

// reference is a tile, or a name that only a match can give a meaning to. The zero one is neither.
type reference struct {
	line int
	name string
	tile geom.Cell
}

func (r reference) given() bool { return r.line > 0 }

func (r reference) String() string {
	if r.name == "" {
		return r.tile.String()
	}
	return r.name
}

func (v value) name(what string) reference {
	return reference{line: v.line, name: yamldoc.Name(v.text(what))}
}

func (v value) place() reference {
	const what = "a tile such as [6, 3], or the name of a spot or a guard"
	if v.Kind != yamldoc.List || len(v.Items) != 2 {
		return v.name(what)
	}
	part := func(i int) int {
		return value{v.Items[i], v.mistakes, "a tile's column or row", v.line}.whole(0, levels.MaxSide-1)
	}
	return reference{line: v.line, tile: geom.C(part(0), part(1))}
}

// key is one key of a map that is read into a T. The loader and the schema both follow from it.
type key[T any] struct {
	name, help string
	shape      *schema.Schema
	read       func(*T, value)
}

type keys[T any] []key[T]

func (all keys[T]) names() (names []string) {
	for _, k := range all {
		names = append(names, k.name)
	}
	return names
}

// read reads a map whose keys are called sort in messages.
func (all keys[T]) read(into *T, from value, sort string) {
	for _, pair := range from.Pairs {
		if at := slices.Index(all.names(), strings.ToLower(pair.Key)); at >= 0 {
			all[at].read(into, value{pair.Value, from.mistakes, all[at].name, pair.Line})
		} else {
			from.unknown(pair.Line, sort, pair.Key, all.names())
		}
	}
}
