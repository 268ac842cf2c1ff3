package world

import (
	"iter"

	"tiptoe/ai/geom"
)

// move is one step of a sound. Its masks pick cells from the block around its start.
type move struct {
	x, y, cost int32
	crosses    uint32 // Cells that must all be open air.
	between    uint32 // Cells of which one must be.
}

// The cells of a block of three by three, in reading order.
const (
	northWest = 1 << iota
	north
	northEast
	west
	_
	east
	southWest
	south
	southEast
)

const (
	straight, diagonal, knight = tileCost, 141, 224
	// longestMove is the most cells that a move goes along an axis.
	longestMove = 2
)

// moves lists a king's and a knight's moves, clockwise from east. With these
// sixteen, no distance is overstated by as much as 3%.
var moves = [16]move{
	{1, 0, straight, 0, 0},
	{2, 1, knight, east | southEast, 0},
	{1, 1, diagonal, 0, east | south},
	{1, 2, knight, south | southEast, 0},
	{0, 1, straight, 0, 0},
	{-1, 2, knight, south | southWest, 0},
	{-1, 1, diagonal, 0, south | west},
	{-2, 1, knight, west | southWest, 0},
	{-1, 0, straight, 0, 0},
	{-2, -1, knight, west | northWest, 0},
	{-1, -1, diagonal, 0, west | north},
	{-1, -2, knight, north | northWest, 0},
	{0, -1, straight, 0, 0},
	{1, -2, knight, north | northEast, 0},
	{1, -1, diagonal, 0, north | east},
	{2, -1, knight, east | northEast, 0},
}

func (m *move) passes(blocked uint32) bool {
	return blocked&m.crosses == 0 && (m.between == 0 || blocked&m.between != m.between)
}

// neighbourhood yields a cell and the eight around it.
func neighbourhood(middle geom.Cell) iter.Seq[geom.Cell] {
	return func(yield func(geom.Cell) bool) {
		for i := range 9 {
			if !yield(middle.Add(geom.C(i%3-1, i/3-1))) {
				return
			}
		}
	}
}
