package editor

import (
	"cmp"
	"iter"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/world"
)

// Paint paints the tiles along a line, without gaps at the corners. Floor also
// clears away things. It skips the tiles that are refused, and returns the first reason.
func (e *Editor) Paint(from, to geom.Cell, tile world.Tile) (refusal error) {
	for cell := range line(from, to) {
		switch {
		case tile == world.Floor && len(e.match.PropsIn(geom.Rect{Min: cell.Center(), Max: cell.Center()}, nil)) > 0:
			refusal = cmp.Or(refusal, e.Do(sim.RemoveThing(cell)))
		case tile != e.match.World.Tile(cell):
			refusal = cmp.Or(refusal, e.Do(sim.Paint(cell, tile)))
		}
	}
	return refusal
}

// line yields the cells from one to another, each sharing a side with the last.
func line(from, to geom.Cell) iter.Seq[geom.Cell] {
	return func(yield func(geom.Cell) bool) {
		across, down := int64(max(to.X-from.X, from.X-to.X)), int64(max(to.Y-from.Y, from.Y-to.Y))
		var x, y int64
		for at := from; yield(at) && at != to; {
			if (2*x+1)*down < (2*y+1)*across {
				at.X, x = at.X+int32(cmp.Compare(to.X, from.X)), x+1
			} else {
				at.Y, y = at.Y+int32(cmp.Compare(to.Y, from.Y)), y+1
			}
		}
	}
}
