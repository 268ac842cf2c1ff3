package native

import (
	"fmt"
	"image/color"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// paletteColors are the keys of a palette's colours, in the order that they are saved.
var paletteColors = []struct {
	key, help string
	field     func(*spec.Palette) *color.RGBA
}{
	{"wall", "The top of the walls.", func(p *spec.Palette) *color.RGBA { return &p.Wall }},
	{"ground", "A plain floor in the dark. It tints every other floor too.", func(p *spec.Palette) *color.RGBA { return &p.Ground }},
	{"light", "Lamplight.", func(p *spec.Palette) *color.RGBA { return &p.Light }},
	{"wood", "Boards, parquet and wooden furniture.", func(p *spec.Palette) *color.RGBA { return &p.Wood }},
	{"cloth", "Carpets, rugs, awnings, banners and upholstery.", func(p *spec.Palette) *color.RGBA { return &p.Cloth }},
	{"trim", "Gilding, fringes and frames.", func(p *spec.Palette) *color.RGBA { return &p.Trim }},
}

var paletteName = schema.Words(spec.PaletteNames())

var paletteKeys = func() table[spec.Palette] {
	keys := []key[spec.Palette]{{name: "like", shape: paletteName.Help("The palette that gives every colour left out. By default, night.")}}
	for _, c := range paletteColors {
		keys = append(keys, key[spec.Palette]{c.key, build.ColorShape.Help(c.help),
			single(func(p *spec.Palette, v build.Value) { *c.field(p) = v.Color() })})
	}
	return newTable(keys)
}()

func readPalette(r reader, level *spec.Level, key string, n *yamldoc.Node) {
	palette := &level.Decor.Palette
	if n.Kind != yamldoc.Map {
		*palette = r.value(key, n).Palette()
		return
	}
	*palette = palette.OrDefault()
	if like := r.optional(n, "like"); like != nil {
		*palette = like.Palette()
	}
	paletteKeys.read(r, palette, key, n)
}

// decorEntry is an entry of "decor", or of the legend.
type decorEntry struct {
	spec.Piece
	at, to, room *geom.Cell
}

func pieceKeys(kinds []string) []key[decorEntry] {
	keys := []key[decorEntry]{{"kind", schema.Words(kinds).Help("What it is."), single(func(e *decorEntry, v build.Value) { e.Kind = v.DecorKind() })}}
	for _, s := range build.PieceSettings {
		keys = append(keys, key[decorEntry]{s.Key, s.Shape, single(func(e *decorEntry, v build.Value) { s.Set(&e.Piece, v) })})
	}
	return keys
}

func cellKey(name, help string, field func(*decorEntry) **geom.Cell) key[decorEntry] {
	return key[decorEntry]{name, tileShape.Help(help), func(r reader, e *decorEntry, key string, n *yamldoc.Node) { *field(e) = new(r.cell(n, key)) }}
}

var (
	furnitureWords = slices.DeleteFunc(spec.DecorWords(), func(word string) bool { return spec.DecorNamed(word).Type().IsFloor })
	furnitureKeys  = newTable(pieceKeys(furnitureWords))
	decorKeys      = newTable(append(pieceKeys(spec.DecorWords()),
		cellKey("at", "Its tile, or a corner of its rectangle. A floor with neither this nor a room covers the map.", func(e *decorEntry) **geom.Cell { return &e.at }),
		cellKey("to", "The opposite corner of its rectangle.", func(e *decorEntry) **geom.Cell { return &e.to }),
		cellKey("room", "A tile of the room that a floor fills, as far as walls, doors and windows.", func(e *decorEntry) **geom.Cell { return &e.room }),
	))
)

func readDecor(r reader, _ *spec.Level, key string, n *yamldoc.Node) { r.each(n, key, r.decor) }

func (r reader) decor(n *yamldoc.Node) {
	var e decorEntry
	errors := r.Log.Errors()
	decorKeys.read(r, &e, "an entry of the decor", n)
	switch t := e.Kind.Type(); {
	case r.Log.Errors() > errors || !r.CanDecorate():
	case e.Kind == 0:
		r.Log.Fail(n.Line, `an entry of the decor needs "kind"`, "write it like {kind: rug, at: [3, 1], to: [6, 4]}")
	case e.at == nil && e.to != nil || e.at != nil && e.room != nil:
		r.Log.Fail(n.Line, fmt.Sprintf("the place of the %s is unclear", t.Word), `give "at" for a tile, "at" and "to" for a rectangle, or "room" alone`)
	case e.to != nil:
		r.DecorateArea(n.Line, *e.at, *e.to, e.Piece)
	case e.at != nil:
		r.DecorateArea(n.Line, *e.at, *e.at, e.Piece)
	case !t.IsFloor:
		r.Log.Fail(n.Line, fmt.Sprintf("the %s is furniture, which cannot fill a room or the map", t.Word), `give it "at", and "to" for a rectangle`)
	case e.room != nil:
		r.DecorateRoom(n.Line, *e.room, e.Piece)
	default:
		r.DecorateArea(n.Line, geom.Cell{}, geom.C(r.Level.Width-1, r.Level.Height-1), e.Piece)
	}
}
