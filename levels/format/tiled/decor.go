package tiled

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// isOurs reports whether a property holds one of our words, and warns of any other value: it may be meant for another game.
func (r *reader) isOurs(v build.Value, known []string) bool {
	ours := slices.Contains(known, build.Squash(v.Text))
	if !ours && v.Text != "" {
		r.warnOfUnknown(v.Line, v.Key, v.Text, known)
	}
	return ours
}

func (r *reader) readPalette() {
	if v := r.mapProperty("palette"); r.isOurs(v, spec.PaletteNames()) {
		r.Level.Decor.Palette = v.Palette()
	}
}

// readDecor fills the shape of each object that has the property "decor". A
// class would not do, since other games' maps are full of trees and tables.
func (r *reader) readDecor() {
	words := spec.DecorWords()
	for _, o := range r.source.Objects {
		if kind := r.text(o, "decor", o.Properties.Get("decor")); r.Log.Errors() == 0 && r.isOurs(kind, words) {
			r.decorate(o, spec.Piece{Kind: kind.DecorKind()})
		}
	}
}

func (r *reader) decorate(o *tmx.Object, piece spec.Piece) {
	for _, s := range build.PieceSettings {
		text := o.Properties.Get(s.Key)
		if s.Key == "color" && len(text) == len("#aarrggbb") {
			text = text[len("#aa"):]
		}
		if text != "" {
			s.Set(&piece, r.text(o, s.Key, text))
		}
	}
	r.hasWalls = r.hasWalls || !piece.Kind.Type().Tile.Walkable()
	lay := func(at geom.Cell) { r.DecorateArea(o.Line, at, at, piece) }
	if at := r.placeOf(o); !withinATile(o.Shape) {
		r.cover(o, o.Shape, lay)
	} else if r.Level.Contains(at) {
		lay(at)
	}
}

// isFurniture reports whether the game draws an object as furniture, in place of any tile that it has.
func isFurniture(o *tmx.Object) bool {
	kind := spec.DecorNamed(build.Squash(o.Properties.Get("decor")))
	return kind != 0 && !kind.Type().IsFloor
}
