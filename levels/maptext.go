package levels

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tiptoe/ai/geom"
	"tiptoe/levels/internal/files"
	"tiptoe/world"
)

const (
	// tileSymbols is indexed by world.Tile, and thingSymbols by ThingKind with 0 for none.
	tileSymbols  = ".#D=c"
	thingSymbols = "E$D\x00LHA!\x00\x00"
	legend       = "# wall, . floor, P player, E exit, $ loot, G guard, D door, = window, " +
		"c cover, L lamp, H hiding place, A armory, ! alarm panel"
)

// remark matches words after a #, which a row of symbols never has.
var remark = regexp.MustCompile(`(^|\s)# \pL\p{Ll}[^#]*$`)

func (d *draft) readText(text []byte) {
	d.readMap(string(files.Newlines(text)), 1)
}

// readMap reads rows of symbols, the first of which stands on the given line.
func (d *draft) readMap(text string, line int) {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	blank := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	line += strings.Count(text[:blank], "\n")
	text = text[strings.LastIndexByte(text[:blank], '\n')+1:]

	width, height := 0, strings.Count(text, "\n")+1
	for row := range strings.Lines(text) {
		if width = max(width, utf8.RuneCountInString(trimRow(row))); height > MaxSide {
			break
		}
	}
	if width == 0 {
		d.fail(line, "the map is empty", "draw it with # for walls and . for floor")
		return
	}
	if !d.setSize(line, width, height, world.Wall) {
		return
	}
	d.Things = slices.Grow(d.Things, countThings(text))
	y := 0
	for row := range strings.Lines(text) {
		d.readRow(trimRow(row), y, line+y)
		y++
	}
}

func countThings(text string) (things int) {
	for _, symbol := range strings.ReplaceAll(thingSymbols, "\x00", "") {
		things += strings.Count(text, string(symbol))
	}
	return things
}

func trimRow(row string) string { return strings.TrimRightFunc(row, unicode.IsSpace) }

// setSize fills the map with a tile, unless the size is past the limit.
func (d *draft) setSize(line, width, height int, fill world.Tile) bool {
	if err := files.CheckSize(width, height); err != nil {
		d.fail(line, err.Error(), "")
		return false
	}
	d.Width, d.Height, d.Tiles = width, height, slices.Repeat([]world.Tile{fill}, width*height)
	return true
}

func (d *draft) readRow(row string, y, line int) {
	if row == "" {
		d.warn(line, fmt.Sprintf("row %d of the map is blank, so it is all wall", y), "remove the line, or draw the wall with #")
	}
	var reported []rune
	x := 0
	for _, symbol := range row {
		if d.gaveUp() {
			return
		}
		if !d.place(symbol, geom.C(x, y), line) && !slices.Contains(reported, symbol) {
			if len(reported) == 0 && remark.MatchString(row) {
				d.fail(line, "a comment inside the map is read as part of it", "move it above the map, or below it without an indent")
				return
			}
			reported = append(reported, symbol)
			d.unknownSymbol(symbol, geom.C(x, y), line)
		}
		x++
	}
}

// place puts a symbol on the map, and reports whether it is one.
func (d *draft) place(symbol rune, at geom.Cell, line int) bool {
	tile, known := world.Floor, true
	switch symbol {
	case '.', ' ', '\u00a0':
	case '#':
		tile = world.Wall
	case 'P':
		d.setPlayer(line, at)
	case 'G':
		d.marked = append(d.marked, at)
	case 0:
		known = false
	default:
		asTile, asThing := strings.IndexRune(tileSymbols, symbol), strings.IndexRune(thingSymbols, symbol)
		tile, known = world.Tile(max(asTile, 0)), asTile >= 0 || asThing >= 0
		if asThing >= 0 {
			d.Things = append(d.Things, NewThing(ThingKind(asThing), at))
		}
	}
	d.Tiles[d.Index(at)] = tile
	return known
}

func (d *draft) unknownSymbol(symbol rune, at geom.Cell, line int) {
	switch symbol {
	case '\t':
		d.fail(line, fmt.Sprintf("there is a tab in the map at %v, and a tab has no fixed width", at), "use spaces or . for floor")
	case 0, utf8.RuneError:
		d.fail(line, fmt.Sprintf("the map is not UTF-8 text at %v", at), "save the file as UTF-8")
	default:
		d.fail(line, fmt.Sprintf("unknown map symbol %q at %v", symbol, at),
			fmt.Sprintf("did you mean %q? The symbols are %s", nearestSymbol(symbol), legend))
	}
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
