package geom

import "fmt"

// Cell is a tile of the grid. It covers x from X to X+1 and y from Y to Y+1.
type Cell struct{ X, Y int32 }

// C returns the cell at column x and row y.
func C(x, y int) Cell { return Cell{int32(x), int32(y)} }

// Sides holds the steps to the four cells that share an edge, clockwise from east.
var Sides = [4]Cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// Cell returns the cell that holds v.
func (v Vec) Cell() Cell { return Cell{floor(v.X), floor(v.Y)} }

func floor(x float32) int32 {
	whole := int32(x)
	if float32(whole) > x {
		whole--
	}
	return whole
}

// Center returns the middle of the cell.
func (c Cell) Center() Vec { return Vec{float32(c.X) + 0.5, float32(c.Y) + 0.5} }

// Nearest returns the point nearest to p that is at least inset inside the cell.
func (c Cell) Nearest(p Vec, inset float32) Vec {
	x, y := float32(c.X), float32(c.Y)
	return Vec{Clamp(p.X, x+inset, x+1-inset), Clamp(p.Y, y+inset, y+1-inset)}
}

// Add returns the cell a step away.
func (c Cell) Add(step Cell) Cell { return Cell{c.X + step.X, c.Y + step.Y} }

// Vec returns a step, a size or a cell's top left corner as a vector.
func (c Cell) Vec() Vec { return Vec{float32(c.X), float32(c.Y)} }

// String formats the cell as a level file writes it.
func (c Cell) String() string { return fmt.Sprintf("[%d, %d]", c.X, c.Y) }
