package route

import (
	"math/bits"
	"slices"

	"tiptoe/ai/geom"
)

// terrain says which cells are open, by row and again by column, so that a
// scan in any straight direction reads 64 cells at a time.
type terrain struct {
	width, height int32
	rows, columns bitPlane
}

func newTerrain(width, height int) terrain {
	return terrain{int32(width), int32(height), newBitPlane(width, height), newBitPlane(height, width)}
}

func (t *terrain) clone() *terrain {
	twin := *t
	twin.rows.words, twin.columns.words = slices.Clone(t.rows.words), slices.Clone(t.columns.words)
	return &twin
}

func (t *terrain) contains(c geom.Cell) bool {
	return uint32(c.X) < uint32(t.width) && uint32(c.Y) < uint32(t.height)
}

func (t *terrain) open(c geom.Cell) bool { return t.contains(c) && t.rows.open(c.X, c.Y) }

func (t *terrain) flip(c geom.Cell) {
	t.rows.flip(c.X, c.Y)
	t.columns.flip(c.Y, c.X)
}

func (t *terrain) around(c geom.Cell) headings { return t.rows.around(c.X, c.Y) }

// jump is [bitPlane.jump] along a straight step.
func (t *terrain) jump(c, step geom.Cell) (steps int32, open bool) {
	if step.Y == 0 {
		return t.rows.jump(c.X, c.Y, step.X)
	}
	return t.columns.jump(c.Y, c.X, step.Y)
}

// differences visits the cells that are open in just one of two terrains of
// the same size. The visitor may flip them.
func (t *terrain) differences(other *terrain, visit func(geom.Cell)) {
	for i, word := range t.rows.words {
		for differ := word ^ other.rows.words[i]; differ != 0; differ &= differ - 1 {
			visit(t.rows.cell(i, bits.TrailingZeros64(differ)))
		}
	}
}

// run is [bitPlane.run] along a straight step.
func (t *terrain) run(c, step geom.Cell) int32 {
	if step.Y == 0 {
		return t.rows.run(c.X, c.Y, step.X)
	}
	return t.columns.run(c.Y, c.X, step.Y)
}

// direct reports whether the diagonal-first way from a to b is free, and the
// work it took to tell.
func (t *terrain) direct(a, b geom.Cell) (free bool, work int) {
	straight, diagonal := split(a, b)
	if turn := bend(a, b); straight > 0 && t.run(turn, toward(turn, b)) < straight {
		return false, 1
	}
	steps := t.rows.diagonalRun(a, toward(a, b), &t.rows, diagonal)
	return steps == diagonal, 1 + int(steps)/4
}
