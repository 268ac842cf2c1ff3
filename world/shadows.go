package world

import "tiptoe/ai/geom"

// minSlopeGap is the range of slopes under which a gap is only a rounding error.
const minSlopeGap = 1.0 / (1 << 18)

// shadowCaster casts shadows within one octant, a row of cells at a time. There a
// direction is a slope from 0 to 1: how far it goes aside for each tile ahead.
type shadowCaster struct {
	world  *World
	home   int      // The index of the eye's cell.
	inCell geom.Vec // Where in that cell the eye is.

	ahead, aside octantAxis
	edge         [2]octantPoint // The ends of the boundary's edge, by rising slope.
}

// octantAxis is one of an octant's two axes.
type octantAxis struct {
	dir    geom.Vec
	step   int     // What a cell this way adds to an index.
	behind float32 // From the back of the eye's cell to the eye.
}

// octantPoint is a point of an octant. Its nearness is 1 over how far ahead it is,
// which along any straight line changes evenly with the slope.
type octantPoint struct{ slope, nearness float32 }

func newOctantAxis(dir geom.Vec, step int, inCell, toward float32) octantAxis {
	if toward < 0 {
		return octantAxis{dir.Scale(-1), -step, 1 - inCell}
	}
	return octantAxis{dir, step, inCell}
}

// setOctant turns the caster to the octant that holds a direction.
func (c *shadowCaster) setOctant(toward geom.Vec) {
	c.ahead = newOctantAxis(geom.V(1, 0), 1, c.inCell.X, toward.X)
	c.aside = newOctantAxis(geom.V(0, 1), c.world.stride, c.inCell.Y, toward.Y)
	if geom.Abs(toward.Y) > geom.Abs(toward.X) {
		c.ahead, c.aside = c.aside, c.ahead
	}
}

func (c *shadowCaster) toOctant(p geom.Vec) octantPoint {
	nearness := 1 / max(p.Dot(c.ahead.dir), minSlopeGap)
	return octantPoint{geom.Clamp(p.Dot(c.aside.dir)*nearness, 0, 1), nearness}
}

func (c *shadowCaster) fromOctant(s octantPoint) geom.Vec {
	return c.ahead.dir.Add(c.aside.dir.Scale(s.slope)).Scale(1 / s.nearness)
}

// edgeAt returns the boundary's nearness at a slope.
func (c *shadowCaster) edgeAt(slope float32) float32 {
	first, last := c.edge[0], c.edge[1]
	return between(first, last, (slope-first.slope)/(last.slope-first.slope)).nearness
}

func between(a, b octantPoint, share float32) octantPoint {
	return octantPoint{a.slope + geom.Mul(b.slope-a.slope, share), a.nearness + geom.Mul(b.nearness-a.nearness, share)}
}

// scan appends what is seen between two slopes, given that nothing blocks them
// before row. A gap between blockers is scanned on its own, in its turn.
func (c *shadowCaster) scan(row int, low, high float32, dst []geom.Vec) []geom.Vec {
	if !(high-low > minSlopeGap) {
		return dst
	}
	furthest := 1 / min(c.edgeAt(low), c.edgeAt(high))
	for ; high-low > minSlopeGap; row++ {
		front, back := max(float32(row)-c.ahead.behind, 0), float32(row+1)-c.ahead.behind
		if front >= furthest {
			return c.appendWall(octantPoint{slope: low}, octantPoint{slope: high}, dst)
		}
		first, end := int(geom.Mul(low, front)+c.aside.behind), geom.Mul(high, back)
		for column := first; float32(column)-c.aside.behind < end; column++ {
			if !c.blocks(row, column) {
				continue
			}
			// A blocker shows its side and then its front.
			side := float32(column) - c.aside.behind
			if side > 0 {
				begins, turns := geom.Clamp(side/back, low, high), geom.Clamp(side/front, low, high)
				dst = c.scan(row+1, low, begins, dst)
				dst = c.appendWall(octantPoint{begins, begins / side}, octantPoint{turns, turns / side}, dst)
				low = turns
			}
			ends := geom.Clamp((side+1)/front, low, high)
			dst = c.appendWall(octantPoint{low, 1 / front}, octantPoint{ends, 1 / front}, dst)
			low = ends
		}
	}
	return dst
}

func (c *shadowCaster) blocks(row, column int) bool {
	i := c.home + row*c.ahead.step + column*c.aside.step
	return uint(i) >= uint(len(c.world.tiles)) || c.world.opaque.Has(i) && i != c.home
}

// appendWall appends a stretch of wall, or of the boundary where that is nearer.
func (c *shadowCaster) appendWall(from, to octantPoint, dst []geom.Vec) []geom.Vec {
	if !(to.slope-from.slope > minSlopeGap) {
		return dst
	}
	edgeFrom, edgeTo := c.edgeAt(from.slope), c.edgeAt(to.slope)
	dst = append(dst, c.fromOctant(octantPoint{from.slope, max(from.nearness, edgeFrom)}))
	if before, after := from.nearness-edgeFrom, to.nearness-edgeTo; (before < 0) != (after < 0) {
		dst = append(dst, c.fromOctant(between(from, to, before/(before-after))))
	}
	return append(dst, c.fromOctant(octantPoint{to.slope, max(to.nearness, edgeTo)}))
}
