package build

import (
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/spec"
	"tiptoe/world"
)

// A level's decor may cover its map mostLayers times over, or a small map as often as spareTiles allow.
const mostLayers, spareTiles = 16, 1 << 20

// PieceSetting is a key of a floor or a piece of furniture.
type PieceSetting struct {
	Key   string
	Shape *schema.Schema
	Set   func(*spec.Piece, Value)
}

// PieceSettings lists the keys that every kind of decor takes.
var PieceSettings = []PieceSetting{
	{"color", ColorShape.Help(`Its main colour, such as "#802030". By default its own, or the palette's.`),
		func(p *spec.Piece, v Value) { p.Color = v.Color() }},
	{"facing", schema.Ref("facing").Help("The way that furniture faces, to the nearest quarter turn. By default, away from a wall."),
		func(p *spec.Piece, v Value) { p.Facing = spec.TurnOf(v.Facing()) }},
}

// DecorKind reads a kind of floor or furniture.
func (v Value) DecorKind() spec.DecorKind {
	return spec.DecorKind(1 + v.OneOf("floor or furniture", Squash(v.Text), spec.DecorWords()))
}

// Palette reads the name of a palette.
func (v Value) Palette() spec.Palette {
	return spec.Palettes[max(v.OneOf("palette", Squash(v.Text), spec.PaletteNames()), 0)].Palette
}

// Decorate lays a piece on a tile of the map. Furniture makes the tile what
// it needs, but what can be walked over is left off all but bare floor.
func (b *Builder) Decorate(at geom.Cell, piece spec.Piece) {
	switch t := piece.Kind.Type(); {
	case t.IsFloor:
	case t.Tile != world.Floor || t.Hides:
		b.SetTile(at, t.Tile)
	case b.Level.Tile(at) != world.Floor || b.Level.FurnitureAt(at).Kind.Type().Hides:
		return
	}
	b.Level.Decorate(at, piece)
}

// DecorateArea lays a piece on each tile from one corner to the opposite one.
func (b *Builder) DecorateArea(line int, from, to geom.Cell, piece spec.Piece) {
	left, top, right, bottom := min(from.X, to.X), min(from.Y, to.Y), max(from.X, to.X), max(from.Y, to.Y)
	if !b.mayDecorate(line, int(right-left+1)*int(bottom-top+1)) {
		return
	}
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			b.Decorate(geom.Cell{X: x, Y: y}, piece)
		}
	}
}

// DecorateRoom lays a floor from a tile as far as walls, doors and windows, and under the furniture that it meets there.
func (b *Builder) DecorateRoom(line int, start geom.Cell, floor spec.Piece) {
	level := b.Level
	open := func(c geom.Cell) bool { return level.Tile(c) == world.Floor || level.Tile(c) == world.Cover }
	if !open(start) {
		b.Log.Fail(line, fmt.Sprintf("%v is in no room, as it is a wall, a door or a window", start), "name a tile of the room's floor")
		return
	}
	if b.flooded == nil {
		b.flooded = make([]bool, len(level.Tiles))
	}
	room := []geom.Cell{start}
	b.flooded[level.Index(start)] = true
	for i := 0; i < len(room); i++ {
		for _, side := range geom.Sides {
			next := room[i].Add(side)
			if open(next) && !b.flooded[level.Index(next)] {
				b.flooded[level.Index(next)], room = true, append(room, next)
			}
			b.floorUnderFurniture(next, floor)
			b.floorUnderFurniture(next.Add(geom.Cell{X: -side.Y, Y: side.X}), floor)
		}
	}
	for _, at := range room {
		b.flooded[level.Index(at)] = false
		level.Decorate(at, floor)
	}
	b.mayDecorate(line, len(room))
}

func (b *Builder) floorUnderFurniture(at geom.Cell, floor spec.Piece) {
	if !b.Level.Walkable(at) && b.Level.FurnitureAt(at).Kind != 0 {
		b.Level.Decorate(at, floor)
	}
}

// mayDecorate counts tiles against the limit, and fails for the first that are past it.
func (b *Builder) mayDecorate(line, tiles int) bool {
	if b.CanDecorate() {
		if b.decorated += tiles; !b.CanDecorate() {
			b.Log.Fail(line, fmt.Sprintf("the decor is past the limit of covering the map %d times over", mostLayers), "use fewer or smaller areas")
		}
	}
	return b.CanDecorate()
}

// CanDecorate reports whether there is a map, and its decor is within the limit.
func (b *Builder) CanDecorate() bool {
	return b.Level.Tiles != nil && b.decorated <= max(mostLayers*len(b.Level.Tiles), spareTiles)
}

// finishDecor puts a hiding place in each piece that hides, and drops the furniture whose tile was changed.
func (b *Builder) finishDecor() {
	level := b.Level
	known := level.Things
	for i, piece := range level.Decor.Furniture {
		if !piece.Kind.Type().Hides || level.Tiles[i] != world.Floor {
			continue
		}
		place := level.Kinds.Thing(spec.HidingPlace).New(level.Cell(i))
		if _, has := slices.BinarySearchFunc(known, place, level.Kinds.CompareThings); !has {
			level.Things = append(level.Things, place)
		}
	}
	if len(level.Things) > len(known) {
		slices.SortStableFunc(level.Things, level.Kinds.CompareThings)
	}
	level.Decor.Furniture = level.FittingFurniture()
}
