package sense

import (
	"math"

	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

const (
	// maxSegment is the widest chord, in degrees, that stays within 1% of its arc.
	maxSegment = 15
	// maxRange keeps squared lengths finite.
	maxRange = 1e6
	// rejectMargin widens cheap rejections, in tiles, so that rounding in them never decides.
	rejectMargin = 1.0 / 16
)

// Cone is the shape of a field of view, and the one definition of what is in
// it. It is a resolv polygon within 1% of the true sector, or two if it is
// wider than 180 degrees. It never changes, and may be read from any goroutine.
type Cone struct {
	coneShape
	sideCosine float32
	// side is the direction of its right side, and inner how far out it has no arc in any direction.
	side    geom.Vec
	inner   float32
	outline []geom.Vec
	parts   []polygon
}

type coneShape struct{ reach, halfAngle float32 }

// NewCone returns the cone of a range and a half-angle in degrees, of which
// 180 is all round. If either is not positive, the cone holds only the eye.
func NewCone(reach, halfAngle float32) *Cone {
	c := &Cone{coneShape: shapeOf(reach, halfAngle), parts: eyeOnly}
	c.side = geom.Heading(c.halfAngle)
	c.sideCosine, c.inner = c.side.X, geom.Positive(geom.Mul(c.reach, 0.99)-rejectMargin)
	if c.reach == 0 || c.halfAngle == 0 {
		return c
	}
	perSide := int(math.Ceil(float64(c.halfAngle) / maxSegment))
	for i := -perSide; i <= perSide; i++ {
		c.outline = append(c.outline, geom.Heading(c.halfAngle*float32(i)/float32(perSide)).Scale(c.reach))
	}
	if c.halfAngle <= 90 {
		c.parts = []polygon{newSector(c.outline)}
	} else {
		c.parts = []polygon{newSector(c.outline[:perSide+1]), newSector(c.outline[perSide:])}
	}
	return c
}

func shapeOf(reach, halfAngle float32) coneShape {
	return coneShape{geom.Clamp(reach, 0, maxRange), geom.Clamp(halfAngle, 0, 180)}
}

// Cones keeps one [Cone] of each shape that it is asked for. The zero value is
// empty. It is not safe for concurrent use.
type Cones struct{ byShape map[coneShape]*Cone }

// Get is [NewCone] that builds each shape only once.
func (c *Cones) Get(reach, halfAngle float32) *Cone {
	shape := shapeOf(reach, halfAngle)
	if c.byShape == nil {
		c.byShape = map[coneShape]*Cone{}
	}
	if c.byShape[shape] == nil {
		c.byShape[shape] = NewCone(reach, halfAngle)
	}
	return c.byShape[shape]
}

// Cone returns the cone that the system's sensors of a range and a half-angle use.
func (p *System) Cone(reach, halfAngle float32) *Cone { return p.cones.Get(reach, halfAngle) }

// Range returns the distance from the eye to the corners of the arc.
func (c *Cone) Range() float32 { return c.reach }

// HalfAngle returns the degrees to each side of the facing.
func (c *Cone) HalfAngle() float32 { return c.halfAngle }

// Outline returns the corners of the arc, clockwise, for an eye at the origin
// that faces east. The cone is the fan of triangles from the eye to them. To
// draw it, [geom.Vec.Rotate] each by the facing. The slice is read-only.
func (c *Cone) Outline() []geom.Vec { return c.outline }

// Polygon appends the corners of the cone as it lies in the world, seen from an eye.
func (c *Cone) Polygon(eye pose.Pose, dst []geom.Vec) []geom.Vec {
	if c.halfAngle < 180 {
		dst = append(dst, eye.Place)
	}
	for _, corner := range c.outline {
		dst = append(dst, eye.Place.Add(corner.Rotate(eye.Facing)))
	}
	return dst
}

// Contains reports whether a point is in the cone of an eye. Walls play no part.
func (c *Cone) Contains(eye pose.Pose, point geom.Vec) bool { return c.Overlaps(eye, point, 0) }

// Overlaps reports whether any part of a circle is in the cone of an eye. A
// circle that holds the eye always is. With no facing, nothing else is.
func (c *Cone) Overlaps(eye pose.Pose, centre geom.Vec, radius float32) bool {
	if !(c.distanceOut(eye, centre, radius) <= 0) {
		return false
	}
	parts, offset := eyeOnly, centre.Sub(eye.Place)
	withinArc := offset.LenSq() < c.inner*c.inner
	if !eye.Facing.IsZero() {
		parts, offset = c.parts, offset.Unrotate(eye.Facing)
	}
	if withinArc && len(parts[0].edges) > 0 && c.halfAngle <= 90 && parts[0].hasInsideNearerSide(offset) {
		return true
	}
	for i := range parts {
		if parts[i].overlaps(offset, radius, withinArc) {
			return true
		}
	}
	return false
}

// distanceOut is above 0, or not a number, only for a circle that is well out of range or well beyond a side.
func (c *Cone) distanceOut(eye pose.Pose, centre geom.Vec, radius float32) float32 {
	offset, margin := centre.Sub(eye.Place), radius+rejectMargin
	beyondArc := offset.LenSq() - geom.Mul(c.reach+margin, c.reach+margin)
	offset = offset.Unrotate(eye.Facing)
	return max(beyondArc, c.side.Cross(geom.V(offset.X, geom.Abs(offset.Y)))-margin-geom.Mul(c.reach, 1e-4))
}

// bounds returns a box that holds the cone of an eye.
func (c *Cone) bounds(eye pose.Pose) geom.Rect {
	left, right := geom.V(c.side.X, -c.side.Y).Rotate(eye.Facing), c.side.Rotate(eye.Facing)
	// Along an axis it gets as far as its arc's ends do or, if the axis lies between those, all the way.
	extent := func(facing, left, right float32) float32 {
		if facing >= c.sideCosine {
			return c.reach
		}
		return geom.Mul(c.reach, max(0, left, right))
	}
	return geom.Rect{
		Min: eye.Place.Sub(geom.V(extent(-eye.Facing.X, -left.X, -right.X), extent(-eye.Facing.Y, -left.Y, -right.Y))),
		Max: eye.Place.Add(geom.V(extent(eye.Facing.X, left.X, right.X), extent(eye.Facing.Y, left.Y, right.Y))),
	}
}
