package spec

import (
	"image/color"
	"iter"
	"slices"

	"tiptoe/ai/geom"
)

// Decor is how a level looks. Nothing in the simulation reads it.
type Decor struct {
	// Palette is zero for the default one.
	Palette Palette
	// Floors and Furniture are each nil, or hold a piece for every tile, row by row.
	Floors, Furniture []Piece
}

// Piece is the floor or the furniture of one tile. The zero one is the default look.
type Piece struct {
	Kind   DecorKind
	Facing Turn
	// Color is zero for the kind's own, or the palette's.
	Color color.RGBA
}

// Turn is the way that a piece faces: 1 to 4 for east, south, west and north, or 0 to let its surroundings decide.
type Turn uint8

// TurnOf returns the turn nearest to an angle, in degrees from 0 to 360 clockwise from east.
func TurnOf(degrees float32) Turn { return Turn(int(degrees+45)/90%4 + 1) }

// Degrees undoes [TurnOf].
func (t Turn) Degrees() float32 { return 90 * (float32(t) - 1) }

// Decorate gives a tile of the map a floor or furniture. It changes only the look, not the tile.
func (l *Level) Decorate(at geom.Cell, piece Piece) {
	layer := &l.Decor.Furniture
	if piece.Kind.Type().IsFloor {
		layer = &l.Decor.Floors
	}
	if *layer == nil {
		*layer = make([]Piece, len(l.Tiles))
	}
	(*layer)[l.Index(at)] = piece
}

// FloorAt returns the floor that the level gives a cell, if any.
func (l *Level) FloorAt(at geom.Cell) Piece { return l.pieceAt(l.Decor.Floors, at) }

// FurnitureAt returns the furniture on a cell, if it has any that fits its tile.
func (l *Level) FurnitureAt(at geom.Cell) Piece {
	if piece := l.pieceAt(l.Decor.Furniture, at); piece.Kind != 0 && piece.Kind.Type().Tile == l.Tile(at) {
		return piece
	}
	return Piece{}
}

func (l *Level) pieceAt(layer []Piece, at geom.Cell) Piece {
	if layer == nil || !l.Contains(at) {
		return Piece{}
	}
	return layer[l.Index(at)]
}

// FittingFurniture returns a copy of Decor.Furniture without what has lost its tile or its hiding place.
func (l *Level) FittingFurniture() []Piece {
	if l.Decor.Furniture == nil {
		return nil
	}
	fitting := make([]Piece, len(l.Tiles))
	for i := range fitting {
		if piece := l.FurnitureAt(l.Cell(i)); !piece.Kind.Type().Hides {
			fitting[i] = piece
		}
	}
	for _, thing := range l.Things {
		if thing.Kind == HidingPlace {
			fitting[l.Index(thing.At)] = l.FurnitureAt(thing.At)
		}
	}
	if !slices.ContainsFunc(fitting, func(p Piece) bool { return p.Kind != 0 }) {
		return nil
	}
	return fitting
}

// Patch is a rectangle of tiles that have the same piece. Both corners are part of it.
type Patch struct {
	Piece
	Min, Max geom.Cell
}

// Patches divides a layer of a given width into rectangles, in reading order.
// No side is longer than what longest returns for the patch's kind.
func Patches(layer []Piece, width int, longest func(DecorKind) int) iter.Seq[Patch] {
	return func(yield func(Patch) bool) {
		left := slices.Clone(layer)
		for i, piece := range left {
			if piece.Kind == 0 {
				continue
			}
			columns, rows := takePatch(left[i:], width, min(longest(piece.Kind), width-i%width), longest(piece.Kind))
			corner := geom.C(i%width, i/width)
			if !yield(Patch{piece, corner, corner.Add(geom.C(columns-1, rows-1))}) {
				return
			}
		}
	}
}

// takePatch clears the rectangle of like pieces that starts a layer, and returns its size.
func takePatch(layer []Piece, width, mostColumns, mostRows int) (columns, rows int) {
	piece := layer[0]
	for columns < mostColumns && layer[columns] == piece {
		columns++
	}
	for ; rows < mostRows && rows*width < len(layer); rows++ {
		row := layer[rows*width:][:columns]
		if slices.ContainsFunc(row, func(p Piece) bool { return p != piece }) {
			break
		}
		clear(row)
	}
	return columns, rows
}
