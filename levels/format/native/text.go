package native

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tiptoe/ai/geom"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
	"tiptoe/world"
)

// legend says what each map symbol stands for.
type legend [utf8.RuneSelf]symbol

// symbol has no label if it stands for nothing.
type symbol struct {
	label     string
	tile      world.Tile
	thing     *spec.Thing
	furniture spec.Piece
}

func newLegend(kinds spec.Kinds) *legend {
	l := &legend{'.': {label: "floor"}, 'P': {label: build.Player}, 'G': {label: build.AnyGuard}}
	for word, tile := range build.Terrain {
		entry := &l[build.TileSymbols[tile]]
		entry.label, entry.tile = word, tile
	}
	for _, t := range kinds.Things {
		if t.Symbol > ' ' && t.Symbol < utf8.RuneSelf {
			entry := &l[t.Symbol]
			entry.label, entry.tile, entry.thing = t.Kind.Label(), t.Tile, new(t.New(geom.Cell{}))
		}
	}
	return l
}

func (l *legend) has(symbol rune) bool { return symbol < utf8.RuneSelf && l[symbol].label != "" }

func (l *legend) isRow(text []byte) bool {
	return len(text) > 0 && !bytes.ContainsFunc(text, func(r rune) bool { return r != ' ' && !l.has(r) })
}

func (l *legend) String() string {
	var entries []string
	for symbol, entry := range l {
		if entry.label != "" {
			entries = append(entries, fmt.Sprintf("%c %s", symbol, entry.label))
		}
	}
	return strings.Join(entries, ", ")
}

// wordyComment matches words after a #, which a row of symbols never has.
var wordyComment = regexp.MustCompile(`(^|\s)# \pL\p{Ll}[^#]*$`)

// ReadText reads a level that is only a map.
func ReadText(b *build.Builder, text []byte) {
	readMap(b, newLegend(b.Level.Kinds), string(files.Newlines(text)), 1)
}

// readMap reads rows of symbols, the first of which stands on the given line.
func readMap(b *build.Builder, symbols *legend, text string, line int) {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	blank := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	line += strings.Count(text[:blank], "\n")
	text = text[strings.LastIndexByte(text[:blank], '\n')+1:]

	width, height := 0, strings.Count(text, "\n")+1
	for row := range strings.Lines(text) {
		if width = max(width, utf8.RuneCountInString(trimRow(row))); height > files.MaxSide {
			break
		}
	}
	if width == 0 {
		b.Log.Fail(line, "the map is empty", "draw it with # for walls and . for floor")
		return
	}
	if !b.SetSize(line, width, height, world.Wall) {
		return
	}
	things := 0
	for symbol, entry := range symbols {
		if entry.thing != nil {
			things += strings.Count(text, string(rune(symbol)))
		}
	}
	b.Level.Things = slices.Grow(b.Level.Things, things)
	y := 0
	for row := range strings.Lines(text) {
		symbols.readRow(b, trimRow(row), y, line+y)
		y++
	}
}

func trimRow(row string) string { return strings.TrimRightFunc(row, unicode.IsSpace) }

func (l *legend) readRow(b *build.Builder, row string, y, line int) {
	if row == "" {
		b.Log.Warn(line, fmt.Sprintf("row %d of the map is blank, so it is all wall", y), "remove the line, or draw the wall with #")
	}
	var reported []rune
	at := geom.C(-1, y)
	for _, symbol := range row {
		switch at.X++; {
		case symbol == ' ' || symbol == '\u00a0':
			b.SetTile(at, world.Floor)
		case l.has(symbol):
			if l[symbol].place(b, at); symbol == 'P' && !b.Log.Full() {
				b.SetPlayer(line, at)
			} else if symbol == 'G' && l[symbol].label == build.AnyGuard {
				b.Guards.Drawn = append(b.Guards.Drawn, at)
			}
		case b.Log.Full() || slices.Contains(reported, symbol):
		case len(reported) == 0 && wordyComment.MatchString(row):
			b.Log.Fail(line, "a comment inside the map is read as part of it", "move it above the map, or below it without an indent")
			return
		default:
			reported = append(reported, symbol)
			cause, remedy := l.explain(symbol, at)
			b.Log.Fail(line, cause, remedy)
		}
	}
}

// explain words the error for an unknown symbol.
func (l *legend) explain(symbol rune, at geom.Cell) (cause, remedy string) {
	switch symbol {
	case '\t':
		return fmt.Sprintf("there is a tab in the map at %v, and a tab has no fixed width", at), "use spaces or . for floor"
	case 0, utf8.RuneError:
		return fmt.Sprintf("the map is not UTF-8 text at %v", at), "save the file as UTF-8"
	}
	return fmt.Sprintf("unknown map symbol %q at %v", symbol, at), fmt.Sprintf("did you mean %q? The symbols are %v", nearestSymbol(symbol), l)
}

// nearestSymbol guesses by letter case, then by what other games use the symbol for.
func nearestSymbol(symbol rune) rune {
	for _, alike := range []string{"P@pS", "Ee><", "$*&", "Gg", "Dd+/", "=\"~", "cCoO0", "Ll", "Hh", "Aa", "!?", "#XxWw|-%█"} {
		if strings.ContainsRune(alike, symbol) {
			return rune(alike[0])
		}
	}
	return '.'
}
