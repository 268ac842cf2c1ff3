package render

import (
	"tiptoe/ai/geom"
	"tiptoe/world"
)

// Levels do not say which way a thing is turned, so it follows from the tiles around.

// Levels do not say which way a thing is turned, so it follows from the tiles around.

func opposite(c geom.Cell) geom.Cell { return geom.Cell{X: -c.X, Y: -c.Y} }

// flanks counts the cells on either side of c, along an axis, whose tile passes a test.
func flanks(w world.Reader, c, axis geom.Cell, test func(world.Tile) bool) (count int) {
	for _, side := range [...]geom.Cell{axis, opposite(axis)} {
		if test(w.Tile(c.Add(side))) {
			count++
		}
	}
	return count
}

// alongWall returns the direction of the wall that a door or a window is set in.
func alongWall(w world.Reader, c geom.Cell) geom.Cell {
	built := func(t world.Tile) bool { return t != world.Floor && t != world.Cover }
	east, south := geom.C(1, 0), geom.C(0, 1)
	if flanks(w, c, south, built) > flanks(w, c, east, built) {
		return south
	}
	return east
}

// hinge returns the direction from a door's hinge to its latch, and 1 or -1
// for the side it opens to. A pair of doors parts in the middle and opens one way.
func hinge(w world.Reader, c geom.Cell) (along geom.Cell, side float32) {
	along = alongWall(w, c)
	if w.Tile(c.Add(opposite(along))) == world.Door && w.Tile(c.Add(along)) != world.Door {
		return opposite(along), -1
	}
	return along, 1
}

// alongRow returns the direction of the straight row of cover that a cell is in, if it is.
func alongRow(w world.Reader, c geom.Cell) (along geom.Cell, ok bool) {
	cover := func(t world.Tile) bool { return t == world.Cover }
	along, across := geom.C(1, 0), geom.C(0, 1)
	if flanks(w, c, along, cover) == 0 {
		along, across = across, along
	}
	// Two in a row are a stack of crates, and three a barricade or a table.
	for _, middle := range [...]geom.Cell{c, c.Add(along), c.Add(opposite(along))} {
		ok = ok || cover(w.Tile(middle)) && flanks(w, middle, along, cover) == 2
	}
	return along, ok && flanks(w, c, across, cover) == 0
}

// awayFromWall returns the way a piece of furniture faces with its back to a wall.
func awayFromWall(w world.Reader, c geom.Cell) geom.Cell {
	for _, facing := range [...]geom.Cell{{Y: 1}, {X: 1}, {X: -1}, {Y: -1}} {
		if w.Tile(c.Add(opposite(facing))) == world.Wall && w.Walkable(c.Add(facing)) {
			return facing
		}
	}
	return geom.C(0, 1)
}
