package world

import "tiptoe/ai/geom"

// Fits reports whether a round body at p is clear of walls, windows and cover.
// Doors are no obstacle, as for [World.Walkable].
func (w *World) Fits(p geom.Vec, radius float32) bool {
	_, _, found := w.nearest(p, radius, func(i int) bool { return !w.tiles[i].Walkable() })
	return !found
}

// BlockerDistance returns the gap from p to the nearest wall or closed door,
// or reach if there is none nearer than that.
func (w *World) BlockerDistance(p geom.Vec, reach float32) float32 {
	if _, gap, found := w.nearest(p, reach, w.opaque.Has); found {
		return gap
	}
	return reach
}

// nearest finds the closest cell within reach whose index matches. It searches
// in growing squares, and stops at the first that cannot hold a closer one.
// A point off the map counts as inside a match.
func (w *World) nearest(p geom.Vec, reach float32, matches func(int) bool) (best geom.Cell, gap float32, found bool) {
	if !w.hasPoint(p) {
		return best, 0, true
	}
	home := p.Cell()
	if matches(w.index(home)) {
		return home, 0, true
	}
	gap = geom.Clamp(reach, 0, float32(w.width+w.height))
	inset := p.Sub(home.Center())
	toEdge := 0.5 - max(geom.Abs(inset.X), geom.Abs(inset.Y))
	gapSq := geom.Mul(gap, gap)
	for ring := int32(1); float32(ring-1)+toEdge < gap; ring++ {
		for y := max(home.Y-ring, -1); y <= min(home.Y+ring, int32(w.height)); y++ {
			skip := 2 * ring
			if y == home.Y-ring || y == home.Y+ring {
				skip = 1
			}
			for x := home.X - ring; x <= min(home.X+ring, int32(w.width)); x += skip {
				c := geom.Cell{X: x, Y: y}
				if x < -1 || !matches(w.index(c)) {
					continue
				}
				if d := p.DistSq(c.Nearest(p, 0)); d < gapSq {
					best, gapSq, gap, found = c, d, geom.Sqrt(d), true
				}
			}
		}
	}
	return best, gap, found
}
