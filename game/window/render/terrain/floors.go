package terrain

import (
	"image/color"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/world"
)

// laidStyles lists the floors that a level can lay, in the order of the constants in laid.kage. Water is drawn as one too.
var laidStyles = []string{
	"flagstones", "cobbles", "bricks", "tiles", "marble", "boards", "parquet", "deck", "plates",
	"grass", "gravel", "dirt", "sand", "snow", "carpet", "rug", "shallows", "water",
}

// laidKinds gives each kind of decor its kind of texel, or 0.
var laidKinds = func() (kinds []uint8) {
	for _, t := range levels.DecorTypes() {
		kinds = append(kinds, 0)
		if style := slices.Index(laidStyles, t.Word); style >= 0 {
			kinds[len(kinds)-1] = kindLaid + uint8(style)
		}
	}
	return kinds
}()

// The furniture that has water in place of a floor.
var water, boat = levels.DecorNamed("water"), levels.DecorNamed("boat")

// Furniture returns what a level puts on a cell, unless the tile has been changed since.
func Furniture(w world.Reader, level view.Level, c geom.Cell) levels.Piece {
	if piece := level.Furniture(c); piece.Kind != 0 && w.Tile(c) == level.Tile(c) {
		return piece
	}
	return levels.Piece{}
}

// floorAt returns the floor that a level lays on a cell, or its water.
func floorAt(w world.Reader, level view.Level, c geom.Cell) levels.Piece {
	switch piece := Furniture(w, level, c); piece.Kind {
	case water:
		return piece
	case boat:
		return levels.Piece{Kind: water}
	}
	return level.Floor(c)
}

// lay gives the chunk's floors the patterns that the level has for them, and sets their colours and edges.
func (c *chunk) lay(w world.Reader, level view.Level) {
	c.colors = slices.Grow(c.colors[:0], len(c.texels))[:len(c.texels)]
	palette := level.Palette()
	for i := range chunkTiles * chunkTiles {
		at, kind := c.corner.Add(geom.C(i%chunkTiles, i/chunkTiles)), &c.texels[i*channels+kindChannel]
		floor := floorAt(w, level, at)
		if floor.Kind == 0 || *kind < kindFloor {
			continue
		}
		*kind = *kind&withCover + laidKinds[floor.Kind]
		ink := palette.FloorColor(floor)
		if floor.Kind == water && floor.Color.A == 0 {
			ink, *kind = deepWater, laidKinds[floor.Kind]
		}
		var edges uint8
		for bit, step := range around {
			if floorAt(w, level, at.Add(step)) != floor {
				edges |= 1 << bit
			}
		}
		copy(c.colors[i*channels:], []byte{ink.R, ink.G, ink.B, edges})
	}
}

var deepWater = color.RGBA{0x26, 0x56, 0x84, 0xff}

// uniforms returns a palette as the shaders take it.
func uniforms(p levels.Palette) map[string]any {
	rgb := func(c color.RGBA) []float32 {
		return []float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255}
	}
	return map[string]any{"Wall": rgb(p.Wall), "Ground": rgb(p.Ground), "Light": rgb(p.Light), "Trim": rgb(p.Trim)}
}
