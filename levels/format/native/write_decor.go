package native

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
)

// appendPalette writes a palette by its name, or else every colour of it.
func appendPalette(out []byte, palette spec.Palette) []byte {
	if palette == (spec.Palette{}) {
		return out
	}
	if i := slices.IndexFunc(spec.Palettes, func(p spec.NamedPalette) bool { return p.Palette == palette }); i >= 0 {
		return fmt.Appendf(out, "palette: %s\n", spec.Palettes[i].Name)
	}
	var fields []string
	for _, c := range paletteColors {
		fields = append(fields, c.key+": "+colorText(*c.field(&palette)))
	}
	return fmt.Appendf(out, "palette: {%s}\n", strings.Join(fields, ", "))
}

// appendDecor writes the legend and the list of decor, and draws the legend's symbols among the others.
// Furniture is listed where its tile has another symbol, and once the symbols have run out.
func appendDecor(out []byte, level *spec.Level, symbols []byte) []byte {
	furniture, free := level.FittingFurniture(), freeSymbols(level.Kinds)
	given, heading := map[spec.Piece]byte{}, "legend:\n"
	for i, piece := range furniture {
		t := piece.Kind.Type()
		if piece.Kind == 0 || symbols[i] != bareSymbol(t, level.Kinds) {
			continue
		}
		if given[piece] == 0 && len(free) > 0 {
			choice := max(strings.IndexAny(free, t.Word[:1]+strings.ToUpper(t.Word[:1])), 0)
			given[piece], free = free[choice], free[:choice]+free[choice+1:]
			out, heading = fmt.Appendf(out, "%s  %s: {%s}\n", heading, strconv.Quote(string(given[piece])), pieceFields(piece)), ""
		}
		if given[piece] != 0 {
			symbols[i], furniture[i] = given[piece], spec.Piece{}
		}
	}
	heading = "decor:\n"
	for _, layer := range [][]spec.Piece{level.Decor.Floors, furniture} {
		for patch := range spec.Patches(layer, level.Width, func(spec.DecorKind) int { return files.MaxSide }) {
			out, heading = fmt.Appendf(out, "%s  - {%s, at: %v", heading, pieceFields(patch.Piece), patch.Min), ""
			if patch.Max != patch.Min {
				out = fmt.Appendf(out, ", to: %v", patch.Max)
			}
			out = append(out, "}\n"...)
		}
	}
	return out
}

// bareSymbol is what the map shows for a piece of furniture without its look.
func bareSymbol(t *spec.DecorType, kinds spec.Kinds) byte {
	if t.Hides {
		return kinds.Thing(spec.HidingPlace).Symbol
	}
	return build.TileSymbols[t.Tile]
}

// freeSymbols returns those that a saved legend may use.
func freeSymbols(kinds spec.Kinds) string {
	usual := newLegend(kinds)
	return strings.Map(func(symbol rune) rune {
		if usual.has(symbol) {
			return -1
		}
		return symbol
	}, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/;^_()<")
}

func pieceFields(piece spec.Piece) string {
	fields := "kind: " + piece.Kind.Type().Word
	if piece.Color != (color.RGBA{}) {
		fields += ", color: " + colorText(piece.Color)
	}
	if piece.Facing != 0 {
		fields += ", facing: " + direction(piece.Facing.Degrees())
	}
	return fields
}

// decorBound is at least what the decor takes to write, with its YAML values counted as bytes against the limit.
func decorBound(level *spec.Level) (bytes int64) {
	const entry = 400
	for _, layer := range [][]spec.Piece{level.Decor.Floors, level.Decor.Furniture} {
		for range spec.Patches(layer, level.Width, func(spec.DecorKind) int { return files.MaxSide }) {
			bytes += entry
		}
	}
	return bytes + entry
}
