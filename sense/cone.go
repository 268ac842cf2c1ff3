package sense

import (
	"math"

	"github.com/solarlune/resolv"

	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

const (
	// unitsPerTile scales shapes for resolv, whose tolerances suit pixels. It
	// is a power of two, so that the way there and back is exact.
	unitsPerTile = 1024
	// maxSegment is the widest chord, in degrees, that stays within 1% of its arc.
	maxSegment = 15
	// maxRange keeps squared lengths finite.
	maxRange = 1e6
	// slack widens cheap rejections, in tiles, so that rounding in them never decides.
	slack = 1.0 / 16
)

// Cone is the shape of a field of view, and the one definition of what is in
// it. It is a convex polygon within 1% of the true sector, or two if it is
// wider than 180 degrees. It never changes, and may be read from any goroutine.
type Cone struct {
	coneShape
	sideCosine float32
	outline    []geom.Vec
	parts      [][]edge
}

type coneShape struct{ reach, halfAngle float32 }

// edge is a side of a polygon whose inside lies clockwise of it.
type edge struct{ start, along geom.Vec }

// NewCone returns the cone of a range and a half-angle in degrees, of which
// 180 is all round. If either is not positive, the cone holds only the eye.
// It makes resolv shapes, which no two goroutines may do at once.
func NewCone(reach, halfAngle float32) *Cone {
	c := &Cone{coneShape: shapeOf(reach, halfAngle)}
	c.sideCosine = geom.Heading(c.halfAngle).X
	if c.reach == 0 || c.halfAngle == 0 {
		return c
	}
	perSide := int(math.Ceil(float64(c.halfAngle) / maxSegment))
	for i := -perSide; i <= perSide; i++ {
		c.outline = append(c.outline, geom.Heading(c.halfAngle*float32(i)/float32(perSide)).Scale(c.reach))
	}
	if c.halfAngle <= 90 {
		c.parts = [][]edge{edgesOf(sector(c.outline))}
	} else {
		c.parts = [][]edge{edgesOf(sector(c.outline[:perSide+1])), edgesOf(sector(c.outline[perSide:]))}
	}
	return c
}

func shapeOf(reach, halfAngle float32) coneShape {
	return coneShape{geom.Clamp(reach, 0, maxRange), geom.Clamp(halfAngle, 0, 180)}
}

// cone returns the system's one cone of a shape.
func (p *System) cone(reach, halfAngle float32) *Cone {
	shape := shapeOf(reach, halfAngle)
	if p.cones[shape] == nil {
		p.cones[shape] = NewCone(reach, halfAngle)
	}
	return p.cones[shape]
}

// sector returns the polygon of the origin and an arc.
func sector(arc []geom.Vec) *resolv.ConvexPolygon {
	points := []float64{0, 0}
	for _, v := range arc {
		points = append(points, float64(v.X)*unitsPerTile, float64(v.Y)*unitsPerTile)
	}
	return resolv.NewConvexPolygon(0, 0, points)
}

// edgesOf caches a polygon's lines, rounded to float32 tiles. They are tested
// here because resolv's own tests miss a shape that lies wholly inside, allocate
// on a hit, and round differently from platform to platform.
func edgesOf(polygon *resolv.ConvexPolygon) []edge {
	inTiles := func(v resolv.Vector) geom.Vec { return geom.V(float32(v.X/unitsPerTile), float32(v.Y/unitsPerTile)) }
	var edges []edge
	for _, line := range polygon.Lines() {
		start := inTiles(line.Start)
		edges = append(edges, edge{start, inTiles(line.End).Sub(start)})
	}
	return edges
}

// Range returns the distance from the eye to the corners of the arc.
func (c *Cone) Range() float32 { return c.reach }

// HalfAngle returns the degrees to each side of the facing.
func (c *Cone) HalfAngle() float32 { return c.halfAngle }

// Outline returns the corners of the arc, clockwise, for an eye at the origin
// that faces east. The cone is the fan of triangles from the eye to them. To
// draw it, [geom.Vec.Rotate] each by the facing. The slice is read-only.
func (c *Cone) Outline() []geom.Vec { return c.outline }

// Contains reports whether a point is in the cone of an eye. Walls play no part.
func (c *Cone) Contains(eye pose.Pose, point geom.Vec) bool { return c.Overlaps(eye, point, 0) }

// Overlaps reports whether any part of a circle is in the cone of an eye. A
// circle that holds the eye always is. With no facing, nothing else is.
func (c *Cone) Overlaps(eye pose.Pose, centre geom.Vec, radius float32) bool {
	offset := centre.Sub(eye.Place)
	distanceSq, outer := offset.LenSq(), c.reach+radius+slack
	if distanceSq <= radius*radius {
		return true
	}
	if !(distanceSq <= outer*outer) || eye.Facing.IsZero() {
		return false
	}
	local := offset.Unrotate(eye.Facing)
	for _, edges := range c.parts {
		if overlaps(edges, local, radius) {
			return true
		}
	}
	return false
}

// overlaps reports whether a circle's centre is inside every edge, or it meets
// one that its centre is outside.
func overlaps(edges []edge, centre geom.Vec, radius float32) bool {
	inside := true
	for _, e := range edges {
		to := centre.Sub(e.start)
		side := e.along.Cross(to)
		if side >= 0 {
			continue
		}
		lengthSq := e.along.LenSq()
		if radius == 0 || side*side > radius*radius*lengthSq {
			return false
		}
		nearest := e.along.Scale(min(max(to.Dot(e.along)/lengthSq, 0), 1))
		if to.DistSq(nearest) <= radius*radius {
			return true
		}
		inside = false
	}
	return inside
}
