package paint

import (
	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// stripInk makes the shader cover what lies within half of the source's x axis.
func stripInk(c ui.Color, half float32) Ink {
	ink := inkOf(c)
	ink.Custom = [4]float32{1000, half}
	return ink
}

// Path adds a line through the points with mitred corners and square ends,
// and back to the first if closed.
func (b *Batch) Path(points []geom.Vec, closed bool, width float32, c ui.Color) {
	if len(points) < 2 {
		return
	}
	ink, first := stripInk(c, width/2), b.mesh.Len()
	for i, p := range points {
		b.stripPoint(p, mitre(points, i, closed), width, &ink, i > 0)
	}
	if closed {
		last := b.mesh.Len() - 2
		b.mesh.quad(last, last+1, first+1, first)
	}
}

// Arc adds a part of a ring, from an angle and through a sweep, in degrees clockwise from east.
func (b *Batch) Arc(center geom.Vec, radius, width, from, sweep float32, c ui.Color) {
	// So many steps keep each chord within a fifth of a pixel of the circle.
	steps := 1 + int(min(geom.Abs(sweep)/72*geom.Sqrt(max(radius, 1)), 720))
	ink, out, turn := stripInk(c, width/2), Heading(from), Heading(sweep/float32(steps))
	for i := range steps + 1 {
		b.stripPoint(center.Add(out.Scale(radius)), out, width, &ink, i > 0)
		out = out.Rotate(turn)
	}
}

// stripPoint adds the two vertices on either side of a point of a strip.
func (b *Batch) stripPoint(p, across geom.Vec, width float32, ink *Ink, join bool) {
	reach, n := width/2+0.6, b.mesh.Len()
	b.mesh.Vertex(p.Sub(across.Scale(reach)), geom.V(0, -reach), ink)
	b.mesh.Vertex(p.Add(across.Scale(reach)), geom.V(0, reach), ink)
	if join {
		b.mesh.quad(n-2, n-1, n+1, n)
	}
}

// Polygon adds a filled polygon, all of which must be in sight of its first
// point: any convex one, or a fan that starts at its apex.
func (b *Batch) Polygon(points []geom.Vec, c ui.Color) {
	if len(points) < 3 {
		return
	}
	var area float32
	for i := 2; i < len(points); i++ {
		area += points[i-1].Sub(points[0]).Cross(points[i].Sub(points[0]))
	}
	inward := float32(0.5)
	if area < 0 {
		inward = -inward
	}
	ink, first := stripInk(c, 1), b.mesh.Len()
	for i, p := range points {
		in := mitre(points, i, true).Scale(inward)
		b.mesh.Vertex(p.Add(in), geom.V(0, 0.5), &ink)
		b.mesh.Vertex(p.Sub(in), geom.V(0, 1.5), &ink)
		this, next := first+2*i, first+2*((i+1)%len(points))
		b.mesh.quad(this, this+1, next+1, next)
		if i >= 2 {
			b.mesh.Triangle(first, this-2, this)
		}
	}
}

// Triangle adds a triangle without anti-aliasing, the cheapest of shapes.
func (b *Batch) Triangle(p, q, r geom.Vec, c ui.Color) {
	ink, first := stripInk(c, 1), b.mesh.Len()
	b.mesh.Vertex(p, geom.Vec{}, &ink)
	b.mesh.Vertex(q, geom.Vec{}, &ink)
	b.mesh.Vertex(r, geom.Vec{}, &ink)
	b.mesh.Triangle(first, first+1, first+2)
}

// Vignette tints the edges of an area, fading to nothing at a depth within it.
func (b *Batch) Vignette(area geom.Rect, depth float32, c ui.Color) {
	ink, first := inkOf(c), b.mesh.Len()
	ink.Custom = [4]float32{1000, 1, 0, -2}
	for i, r := range [...]geom.Rect{area, area.Grow(-depth)} {
		for _, corner := range [...]geom.Vec{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}} {
			b.mesh.Vertex(corner, geom.V(0, 2*float32(i)), &ink)
		}
	}
	for i := range 4 {
		next := (i + 1) % 4
		b.mesh.quad(first+i, first+next, first+4+next, first+4+i)
	}
}

// mitre returns the step from a path's point that lies one unit to the right of both its edges.
func mitre(points []geom.Vec, i int, closed bool) geom.Vec {
	var in, out geom.Vec
	n := len(points)
	if closed || i > 0 {
		in = points[i].Sub(points[(i+n-1)%n]).Unit()
	}
	if closed || i < n-1 {
		out = points[(i+1)%n].Sub(points[i]).Unit()
	}
	return in.Add(out).Perp().Scale(1 / max(1+in.Dot(out), 0.25))
}
