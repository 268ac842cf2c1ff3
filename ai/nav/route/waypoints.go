package route

import (
	"math"
	"slices"

	"tiptoe/ai/geom"
)

// straighten writes over path the waypoints of a route given as legs, each
// walked diagonal steps first: it adds the bends and drops what is no turn.
func straighten(path, legs []geom.Cell) []geom.Cell {
	path = slices.Grow(path[:0], 2*len(legs))[:2*len(legs)]
	at, last, course := legs[0], 0, int32(0)
	path[0] = at
	// Turns are unpredictable, so this is written to compile without branches.
	walk := func(to geom.Cell) {
		step := toward(at, to)
		next := step.X + 3*step.Y
		if next == 0 {
			next = course
		}
		if next != course {
			last++
		}
		at, course = to, next
	}
	for _, to := range legs[1:] {
		walk(bend(at, to))
		path[last] = at
		walk(to)
		path[last] = at
	}
	return path[:last+1]
}

// Passable reports whether a route that starts on a walkable cell is free all the way. It may be from another grid of the same size.
func (g *Grid) Passable(waypoints []geom.Cell) bool {
	for i := 1; i < len(waypoints); i++ {
		if free, _ := g.land.direct(waypoints[i-1], waypoints[i]); !free {
			return false
		}
	}
	return true
}

// Length returns the length in tiles of the route through the waypoints.
func Length(waypoints []geom.Cell) float64 {
	var straights, diagonals int32
	for i := 1; i < len(waypoints); i++ {
		straight, diagonal := split(waypoints[i-1], waypoints[i])
		straights += straight
		diagonals += diagonal
	}
	return float64(straights) + float64(float64(diagonals)*math.Sqrt2)
}
