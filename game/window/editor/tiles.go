package editor

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/levels"
	"tiptoe/world"
)

// Paint paints the tiles along a line, without gaps at the corners. Floor also
// clears away things. It skips the tiles that are refused, and returns the first
// reason, or else says whose round has lost a stop.
func (e *Editor) Paint(from, to geom.Cell, tile world.Tile) (refusal error) {
	e.timeline.CatchUp()
	var lost error
	for cell := range line(from, to) {
		switch {
		case tile == world.Floor && len(e.match.Props.On(cell)) > 0:
			refusal = cmp.Or(refusal, e.Do(sim.RemoveThing(cell)))
		case tile == e.match.World.Tile(cell):
		case tile.Walkable() || !e.match.World.Walkable(cell):
			refusal = cmp.Or(refusal, e.Do(sim.Paint(cell, tile)))
		default:
			shortened, err := e.makeRoom(cell)
			if err == nil {
				err = e.Do(append([]sim.Command{sim.Paint(cell, tile)}, shortened...)...)
			}
			if refusal = cmp.Or(refusal, err); err == nil && len(shortened) > 0 {
				lost = fmt.Errorf("guard %d's round has lost its stop at %v", shortened[0].Number, cell)
			}
		}
	}
	return cmp.Or(refusal, lost)
}

// makeRoom returns the commands that take a tile out of every round, or why it must stay floor.
func (e *Editor) makeRoom(at geom.Cell) (shortened []sim.Command, err error) {
	if at == e.match.Start() {
		return nil, fmt.Errorf("the player starts on %v; move the player first", at)
	}
	there := func(stop levels.Stop) bool { return stop.At == at }
	for number := range e.match.Guards.Count() {
		switch guard, present := e.match.Guards.Spec(number); {
		case !present:
		case guard.At == at:
			return nil, fmt.Errorf("guard %d starts on %v; drag it away first", number, at)
		case slices.ContainsFunc(guard.Patrol, there):
			shortened = append(shortened, sim.SetPatrol(number, slices.DeleteFunc(slices.Clone(guard.Patrol), there)))
		}
	}
	return shortened, nil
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
