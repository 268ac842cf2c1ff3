package world

import (
	"tiptoe/ai/bitset"
	"tiptoe/ai/geom"
)

// CoverReach is how far behind low cover a crouching body is hidden.
const CoverReach = 1.5

// Clear reports whether an eye at one point sees the other; the order never
// matters. Walls and closed doors block, as do two of them that touch at a
// corner. Either end may lie inside a closed door, but not inside a wall.
func (w *World) Clear(from, to geom.Vec) bool {
	if !w.outsideWalls(from) || !w.hasPoint(to) {
		return false
	}
	hit := w.walk(w.opaque, from, to)
	return hit == noHit || hit == w.index(to.Cell()) && w.tiles[hit] == Door
}

// Cast returns how far sight goes from a point along the unit vector dir: to
// the first wall or closed door, or else reach.
func (w *World) Cast(from, dir geom.Vec, reach float32) float32 {
	length := geom.Clamp(reach, 0, float32(w.width+w.height))
	if !w.outsideWalls(from) || length == 0 {
		return 0
	}
	step := geom.V(geom.Clamp(dir.X, -1, 1), geom.Clamp(dir.Y, -1, 1))
	hit := w.walk(w.opaque, from, from.Add(step.Scale(length)))
	if hit == noHit {
		return reach
	}
	c := w.cellAt(hit)
	return min(reach, max(entry(from.X, step.X, c.X), entry(from.Y, step.Y, c.Y)))
}

// entry returns when a point moving along one axis gets to a row or column.
func entry(from, speed float32, line int32) float32 {
	gap := geom.Clamp(from, float32(line), float32(line+1)) - from
	if gap == 0 {
		return 0
	}
	return gap / speed
}

// Covered reports whether low cover lies between an eye and a target, within
// [CoverReach] of the target.
func (w *World) Covered(eye, target geom.Vec) bool {
	if !w.hasPoint(eye) || !w.hasPoint(target) {
		return false
	}
	if distance := eye.Dist(target); distance > CoverReach {
		eye = target.Lerp(eye, CoverReach/distance)
	}
	return w.walk(w.cover, target, eye) != noHit
}

const (
	noHit = -1

	// Rays are walked in fixed point: exact sums make them mutual.
	fixedShift = 16
	fixedTile  = 1 << fixedShift
)

// fixed converts a coordinate. One on a grid line moves just inside its own
// cell, so that no ray starts on a line or runs along one.
func fixed(x float32) int64 {
	f := int64(x * fixedTile)
	if f&(fixedTile-1) == 0 {
		f++
	}
	return f
}

// axis is a ray's progress along x or y.
type axis struct {
	length int64 // Of the whole ray.
	toLine int64 // From its start to the first grid line.
	lines  int   // How many it crosses.
	step   int   // What crossing one adds to a cell's index.
}

func newAxis(from, to int64, stride int) axis {
	lines, inCell := int(to>>fixedShift-from>>fixedShift), from&(fixedTile-1)
	if to < from {
		return axis{from - to, inCell, -lines, -stride}
	}
	return axis{to - from, fixedTile - inCell, lines, stride}
}

// walk returns the index of the first cell of stops that a ray enters, or
// noHit. The ray starts on the map, and its first cell does not count. Exactly
// at a corner it grazes one stop, but does not squeeze between two.
func (w *World) walk(stops bitset.Set, from, to geom.Vec) int {
	fromX, fromY := fixed(from.X), fixed(from.Y)
	x, y := newAxis(fromX, fixed(to.X), 1), newAxis(fromY, fixed(to.Y), w.stride)
	at := w.index(geom.Cell{X: int32(fromX >> fixedShift), Y: int32(fromY >> fixedShift)})
	lead := x.toLine*y.length - y.toLine*x.length // Negative while a column's edge comes first.
	acrossX, acrossY := y.length<<fixedShift, -x.length<<fixedShift
	for left := x.lines + y.lines; left > 0; left-- {
		if lead == 0 {
			if stops.Has(at+x.step) && stops.Has(at+y.step) {
				return at + x.step
			}
			at, lead, left = at+x.step, acrossX, left-1
		}
		// A mask instead of a branch, which would be mispredicted half the time.
		alongX := lead >> 63
		at += y.step + (x.step-y.step)&int(alongX)
		lead += acrossY + (acrossX-acrossY)&alongX
		if stops.Has(at) {
			return at
		}
	}
	return noHit
}
