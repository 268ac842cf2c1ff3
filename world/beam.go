package world

import "tiptoe/ai/geom"

// sliver is the range of slopes under which a gap is only a rounding error.
const sliver = 1.0 / (1 << 18)

// beam casts shadows within one octant, a row of cells at a time. There a
// direction is a slope from 0 to 1: how far it goes aside for each tile ahead.
type beam struct {
	world  *World
	home   int      // The index of the eye's cell.
	inCell geom.Vec // Where in that cell the eye is.

	ahead, aside heading
	edge         [2]sight // The ends of the boundary's edge, by rising slope.
}

// heading is one of an octant's two axes.
type heading struct {
	dir    geom.Vec
	step   int     // What a cell this way adds to an index.
	behind float32 // From the back of the eye's cell to the eye.
}

// sight is a point of an octant. Its nearness is 1 over how far ahead it is,
// which along any straight line changes evenly with the slope.
type sight struct{ slope, nearness float32 }

func newHeading(dir geom.Vec, step int, inCell, toward float32) heading {
	if toward < 0 {
		return heading{dir.Scale(-1), -step, 1 - inCell}
	}
	return heading{dir, step, inCell}
}

// aim turns the beam to the octant that holds a direction.
func (b *beam) aim(toward geom.Vec) {
	b.ahead = newHeading(geom.V(1, 0), 1, b.inCell.X, toward.X)
	b.aside = newHeading(geom.V(0, 1), b.world.stride, b.inCell.Y, toward.Y)
	if geom.Abs(toward.Y) > geom.Abs(toward.X) {
		b.ahead, b.aside = b.aside, b.ahead
	}
}

func (b *beam) sightOf(p geom.Vec) sight {
	nearness := 1 / max(p.Dot(b.ahead.dir), sliver)
	return sight{geom.Clamp(p.Dot(b.aside.dir)*nearness, 0, 1), nearness}
}

func (b *beam) pointOf(s sight) geom.Vec {
	return b.ahead.dir.Add(b.aside.dir.Scale(s.slope)).Scale(1 / s.nearness)
}

// edgeAt returns the boundary's nearness at a slope.
func (b *beam) edgeAt(slope float32) float32 {
	first, last := b.edge[0], b.edge[1]
	return between(first, last, (slope-first.slope)/(last.slope-first.slope)).nearness
}

func between(a, b sight, share float32) sight {
	return sight{a.slope + geom.Mul(b.slope-a.slope, share), a.nearness + geom.Mul(b.nearness-a.nearness, share)}
}

// scan appends what is seen between two slopes, given that nothing blocks them
// before row. A gap between blockers is scanned on its own, in its turn.
func (b *beam) scan(row int, low, high float32, dst []geom.Vec) []geom.Vec {
	if !(high-low > sliver) {
		return dst
	}
	furthest := 1 / min(b.edgeAt(low), b.edgeAt(high))
	for ; high-low > sliver; row++ {
		front, back := max(float32(row)-b.ahead.behind, 0), float32(row+1)-b.ahead.behind
		if front >= furthest {
			return b.face(sight{slope: low}, sight{slope: high}, dst)
		}
		first, end := int(geom.Mul(low, front)+b.aside.behind), geom.Mul(high, back)
		for column := first; float32(column)-b.aside.behind < end; column++ {
			if !b.blocks(row, column) {
				continue
			}
			// A blocker shows its side and then its front.
			side := float32(column) - b.aside.behind
			if side > 0 {
				begins, turns := geom.Clamp(side/back, low, high), geom.Clamp(side/front, low, high)
				dst = b.scan(row+1, low, begins, dst)
				dst = b.face(sight{begins, begins / side}, sight{turns, turns / side}, dst)
				low = turns
			}
			ends := geom.Clamp((side+1)/front, low, high)
			dst = b.face(sight{low, 1 / front}, sight{ends, 1 / front}, dst)
			low = ends
		}
	}
	return dst
}

func (b *beam) blocks(row, column int) bool {
	i := b.home + row*b.ahead.step + column*b.aside.step
	return uint(i) >= uint(len(b.world.tiles)) || b.world.opaque.Has(i) && i != b.home
}

// face appends a stretch of wall, or of the boundary where that is nearer.
func (b *beam) face(from, to sight, dst []geom.Vec) []geom.Vec {
	if !(to.slope-from.slope > sliver) {
		return dst
	}
	edgeFrom, edgeTo := b.edgeAt(from.slope), b.edgeAt(to.slope)
	dst = append(dst, b.pointOf(sight{from.slope, max(from.nearness, edgeFrom)}))
	if before, after := from.nearness-edgeFrom, to.nearness-edgeTo; (before < 0) != (after < 0) {
		dst = append(dst, b.pointOf(between(from, to, before/(before-after))))
	}
	return append(dst, b.pointOf(sight{to.slope, max(to.nearness, edgeTo)}))
}
