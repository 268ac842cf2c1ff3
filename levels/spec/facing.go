package spec

import "tiptoe/ai/geom"

// Compass lists the directions 45 degrees apart, clockwise from east.
var Compass = [...]string{"east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"}

var headings = func() (all [len(Compass)]geom.Vec) {
	for i := range all {
		all[i] = geom.Heading(float32(45 * i))
	}
	return all
}()

// PatrolFacing is the compass direction nearest to the way the guard first
// walks, and false for a guard with nowhere to go.
func (g *Guard) PatrolFacing() (float32, bool) {
	for _, stop := range g.Patrol {
		if stop.At != g.At {
			return BestDirection(stop.At.Center().Sub(g.At.Center()).Dot), true
		}
	}
	return 0, false
}

// BestDirection returns the first compass direction with the highest score, in degrees.
func BestDirection(score func(heading geom.Vec) float32) float32 {
	best, bestScore := 0, score(headings[0])
	for i := 1; i < len(headings); i++ {
		if s := score(headings[i]); s > bestScore {
			best, bestScore = i, s
		}
	}
	return float32(45 * best)
}
