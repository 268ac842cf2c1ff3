package levels

import "tiptoe/ai/geom"

// defaultFacing is along the patrol, or else down the longest open view.
func (d *draft) defaultFacing(g *Guard) float32 {
	if facing, walks := g.patrolFacing(); walks {
		return facing
	}
	const farEnough = 64
	return bestHeading(func(heading geom.Vec) float32 { return d.sightlines().Cast(g.At.Center(), heading, farEnough) })
}

// patrolFacing is the compass direction nearest to the way the guard first
// walks, and false for a guard with nowhere to go.
func (g *Guard) patrolFacing() (float32, bool) {
	for _, stop := range g.Patrol {
		if stop.At != g.At {
			way := stop.At.Center().Sub(g.At.Center())
			return bestHeading(func(heading geom.Vec) float32 { return heading.Dot(way) }), true
		}
	}
	return 0, false
}

var compassHeadings = func() (headings [8]geom.Vec) {
	for i := range headings {
		headings[i] = geom.Heading(float32(45 * i))
	}
	return headings
}()

// bestHeading returns the first compass direction with the highest score, in degrees.
func bestHeading(score func(heading geom.Vec) float32) float32 {
	best, bestScore := 0, score(compassHeadings[0])
	for i := 1; i < len(compassHeadings); i++ {
		if s := score(compassHeadings[i]); s > bestScore {
			best, bestScore = i, s
		}
	}
	return float32(45 * best)
}
