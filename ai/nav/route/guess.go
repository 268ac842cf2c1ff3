package route

import "tiptoe/ai/geom"

// Guess is for one who cannot wait while the tables are built again after an edit. It appends
// the first waypoints of the route that the last tables give, if they have one and those are
// still free to walk. That route may no longer be optimal. It does not disturb a search under way.
func (g *Grid) Guess(from, to geom.Cell, dst []geom.Cell) (waypoints []geom.Cell, work int) {
	h := g.outdated
	if h == nil || !h.land.open(from) || !h.land.open(to) {
		return dst, 0
	}
	direct, work := h.land.direct(from, to)
	if direct {
		return dst, work
	}
	work += h.begin(from, to)
	for done := false; !done; {
		var more int
		more, done = h.step()
		work += more
	}
	if h.best == infinite {
		return dst, work
	}
	g.legs = h.trace(g.legs, tableStretch)
	work += len(g.legs) * (3 + h.missWork()/4)
	if g.guess = straighten(g.guess, g.legs); !g.Passable(g.guess) {
		return dst, work
	}
	return append(dst, g.guess...), work
}
