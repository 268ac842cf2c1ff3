package spec

import (
	"tiptoe/ai/geom"
	"tiptoe/world"
)

// Size returns the level's width and height.
func (l *Level) Size() (width, height int) { return l.Width, l.Height }

// Contains reports whether the cell is on the map.
func (l *Level) Contains(c geom.Cell) bool {
	return uint32(c.X) < uint32(l.Width) && uint32(c.Y) < uint32(l.Height)
}

// Index returns the place in Tiles of a cell that is on the map.
func (l *Level) Index(c geom.Cell) int { return int(c.Y)*l.Width + int(c.X) }

// Cell undoes [Level.Index].
func (l *Level) Cell(index int) geom.Cell { return geom.C(index%l.Width, index/l.Width) }

// Tile returns what the cell is made of. Outside the map that is wall.
func (l *Level) Tile(c geom.Cell) world.Tile {
	if !l.Contains(c) {
		return world.Wall
	}
	return l.Tiles[l.Index(c)]
}

// Walkable reports whether a route may cross the cell.
func (l *Level) Walkable(c geom.Cell) bool { return l.Tile(c).Walkable() }

// DistSq is the squared distance between two cells of a map.
func DistSq(a, b geom.Cell) int32 { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }
