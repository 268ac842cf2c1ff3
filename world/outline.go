package world

import (
	"slices"

	"tiptoe/ai/geom"
)

// epsilon is the distance under which two of an outline's coordinates are one.
const epsilon = 1.0 / 2048

// Outline appends the polygon of what an eye sees within a boundary, such as a
// sight cone or a lamp's circle. The boundary is a closed polygon in map
// coordinates, in either winding, all of which could be seen from the eye if
// nothing were in the way. A cone lists the eye as one of its corners.
//
// The outline winds as the boundary does, and can be drawn as a fan of
// triangles from the eye. It is exact: shadows start at the corners that cast
// them, and a point is inside if it has a [World.Clear] ray, except that the
// outline stops at a closed door's face. An eye in a wall appends nothing.
func (w *World) Outline(eye geom.Vec, boundary, dst []geom.Vec) []geom.Vec {
	if !w.outsideWalls(eye) {
		return dst
	}
	b := shadowCaster{world: w, home: w.index(eye.Cell()), inCell: geom.V(fraction(eye.X), fraction(eye.Y))}
	start := len(dst)
	for i, corner := range boundary {
		from, to := corner.Sub(eye), boundary[(i+1)%len(boundary)].Sub(eye)
		if from.LenSq() < epsilon*epsilon {
			dst = append(dst, geom.Vec{})
		} else {
			dst = b.sweep(from, to, octantLines[:], dst)
		}
	}
	outline := simplify(dst[start:])
	for i, p := range outline {
		outline[i] = eye.Add(p)
	}
	return dst[:start+len(outline)]
}

// fraction returns how far a coordinate is into its cell, as rays take it.
func fraction(x float32) float32 { return float32(float32(fixed(x)&(fixedTile-1)) / fixedTile) }

// octantLines are the directions of the lines that part the eight octants.
var octantLines = [4]geom.Vec{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}}

// sweep appends what is seen toward one edge of the boundary, which it first
// cuts at the given lines. Points are relative to the eye.
func (c *shadowCaster) sweep(from, to geom.Vec, lines, dst []geom.Vec) []geom.Vec {
	for i, line := range lines {
		if before, after := line.Cross(from), line.Cross(to); geom.Mul(before, after) < 0 {
			cut := from.Lerp(to, before/(before-after))
			return c.sweep(cut, to, lines[i+1:], c.sweep(from, cut, lines[i+1:], dst))
		}
	}
	if !(geom.Abs(from.Cross(to)) > epsilon*epsilon) {
		return dst // The edge points at the eye.
	}
	c.setOctant(from.Add(to))
	first, last := c.toOctant(from), c.toOctant(to)
	backward := first.slope > last.slope
	if backward {
		first, last = last, first
	}
	c.edge = [2]octantPoint{first, last}
	start := len(dst)
	dst = c.scan(0, first.slope, last.slope, dst)
	if backward {
		slices.Reverse(dst[start:])
	}
	return dst
}

// simplify drops repeated points, and those in the middle of a straight wall.
func simplify(points []geom.Vec) []geom.Vec {
	kept := points[:0]
	for _, p := range points {
		n := len(kept)
		switch {
		case n > 0 && !p.IsZero() && p.DistSq(kept[n-1]) < epsilon*epsilon:
		case n > 1 && !kept[n-1].IsZero() && inLine(kept[n-2], kept[n-1], p):
			kept[n-1] = p
		default:
			kept = append(kept, p)
		}
	}
	return kept
}

// inLine reports whether three points share a row or a column.
func inLine(a, b, c geom.Vec) bool {
	const rounding = epsilon / 32
	return geom.Abs(a.X-b.X) < rounding && geom.Abs(b.X-c.X) < rounding ||
		geom.Abs(a.Y-b.Y) < rounding && geom.Abs(b.Y-c.Y) < rounding
}
