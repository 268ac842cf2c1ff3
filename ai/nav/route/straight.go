package route

import "tiptoe/ai/geom"

// Straight reports whether a disc can walk from one point to another in a
// straight line without touching an unwalkable cell.
func (g *Grid) Straight(from, to geom.Vec, radius float32) bool {
	radius = max(radius, 0)
	if !g.land.holds(from, radius) || !g.land.holds(to, radius) {
		return false
	}
	// Walk across as few lines as can be, in rising order.
	lines := &g.land.rows
	if geom.Abs(to.X-from.X) < geom.Abs(to.Y-from.Y) {
		lines, from, to = &g.land.columns, geom.V(from.Y, from.X), geom.V(to.Y, to.X)
	}
	if to.Y < from.Y || to.Y == from.Y && to.X < from.X {
		from, to = to, from
	}
	return lines.clear(from, to, radius)
}

// holds reports whether a disc lies inside the map. It is false for NaN.
func (t *terrain) holds(p geom.Vec, radius float32) bool {
	return p.X > radius && p.Y > radius && p.X+radius < float32(t.width) && p.Y+radius < float32(t.height)
}

// clear finds the closed cells near the segment on each line, a word at a
// time, and tests only those exactly.
func (p *bitPlane) clear(from, to geom.Vec, radius float32) bool {
	reach := radius + 1.0/64 // Wider than any rounding error.
	span := to.Sub(from)
	for line := int32(from.Y - reach); line <= int32(to.Y+reach); line++ {
		enter, leave := from.X, to.X
		if span.Y > 1.0/64 {
			slope := span.X / span.Y
			enter = from.X + geom.Mul(slope, max(float32(line)-reach-from.Y, 0))
			leave = from.X + geom.Mul(slope, min(float32(line+1)+reach-from.Y, span.Y))
		}
		last := int32(max(enter, leave) + reach)
		for at := p.nextClosed(int32(min(enter, leave)-reach), last, line); at <= last; at = p.nextClosed(at+1, last, line) {
			if touches(from.Sub(geom.Cell{X: at, Y: line}.Center()), span, radius) {
				return false
			}
		}
	}
	return true
}

// touches reports whether a disc that moves by span from start meets the unit
// square centred on the origin.
func touches(start, span geom.Vec, radius float32) bool {
	end, limit := start.Add(span), geom.Mul(radius, radius)
	if min(start.X, end.X) <= 0.5 && max(start.X, end.X) >= -0.5 &&
		min(start.Y, end.Y) <= 0.5 && max(start.Y, end.Y) >= -0.5 &&
		geom.Abs(span.Cross(start)) <= geom.Mul(0.5, geom.Abs(span.X)+geom.Abs(span.Y)) {
		return true
	}
	for _, p := range [2]geom.Vec{start, end} {
		if geom.V(max(geom.Abs(p.X)-0.5, 0), max(geom.Abs(p.Y)-0.5, 0)).LenSq() <= limit {
			return true
		}
	}
	lengthSq := span.LenSq()
	for _, corner := range [4]geom.Vec{{X: -0.5, Y: -0.5}, {X: 0.5, Y: -0.5}, {X: -0.5, Y: 0.5}, {X: 0.5, Y: 0.5}} {
		offset := corner.Sub(start)
		ahead, aside := span.Dot(offset), span.Cross(offset)
		if ahead > 0 && ahead < lengthSq && geom.Mul(aside, aside) <= geom.Mul(limit, lengthSq) {
			return true
		}
	}
	return false
}
