package route

import "tiptoe/ai/geom"

// Unreached is the distance given where no route is known.
const Unreached = -1

// Distances appends the length of the route from one cell to each of many, or
// [Unreached] where there is none of at most limit tiles. One search answers
// them all and stops at the farthest. It does not disturb a search under way.
func (g *Grid) Distances(from geom.Cell, to []geom.Cell, limit float32, dst []float32) (distances []float32, work int) {
	f := &g.nearby
	f.begin(from)
	bound := infinite
	if limit < 1<<30 {
		bound = cost(float64(max(limit, -1))*float64(straightCost)) + straightCost
	}
	for _, c := range to {
		distance := float32(Unreached)
		work += floodWork
		if g.Connected(from, c) && octile(from, c) <= bound {
			for ; f.mark(c)&settled == 0 && f.ring <= bound; work += floodWork {
				f.step()
			}
			if m := f.mark(c); m&settled != 0 && m.tiles() <= limit {
				distance = m.tiles()
			}
		}
		dst = append(dst, distance)
	}
	return dst, work
}
