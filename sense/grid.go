package sense

import (
	"iter"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

const (
	// gridSide is the squares along a side. The grid wraps, so a map may have
	// any size, and a far target that shares a square fails the range test.
	gridSide = 256
	// listRadius is how many squares away a target could be seen.
	listRadius = 2
)

// targetGrid holds what is visible. Each target is listed in its own square, and counted in every square
// from which some sensor could see it, so that most looks read one number.
type targetGrid struct {
	shown []target
	free  []int32              // unused slots of shown
	slots column.Column[int32] // by thing: its slot, counting from 1

	reach, radius float32 // the longest of any sensor, and the widest of any target
	perTile       float32 // squares
	listed        column.Lists[int32]
	near          [gridSide * gridSide]int32
}

type square struct{ x, y uint8 }

func (s square) key() int { return int(s.y)*gridSide + int(s.x) }

// around walks the keys of the squares in which a target at s is counted.
func (s square) around() iter.Seq[int] {
	return func(yield func(int) bool) {
		for y := range uint8(2*listRadius + 1) {
			for x := range uint8(2*listRadius + 1) {
				if !yield(square{s.x + x - listRadius, s.y + y - listRadius}.key()) {
					return
				}
			}
		}
	}
}

func (g *targetGrid) squareOf(place geom.Vec) square {
	cell := place.Scale(g.perTile).Cell()
	return square{uint8(cell.X), uint8(cell.Y)}
}

// fitSquares widens the squares, if need be, for a sensor's reach or a target's radius.
func (g *targetGrid) fitSquares(reach, radius float32) {
	if reach > g.reach || radius > g.radius || g.perTile == 0 {
		g.reach, g.radius = max(g.reach, reach), max(g.radius, radius)
		g.rebuild()
	}
}

func (g *targetGrid) rebuild() {
	g.perTile = listRadius / (g.reach + g.radius + rejectMargin)
	g.listed.Clear()
	clear(g.near[:])
	for slot := range g.shown {
		if !g.shown[slot].thing.IsZero() {
			g.list(int32(slot))
		}
	}
}

func (g *targetGrid) add(thing fact.ID, place geom.Vec) {
	slot, ok := column.Pop(&g.free)
	if !ok {
		slot, g.shown = int32(len(g.shown)), append(g.shown, target{})
	}
	g.shown[slot].thing, g.shown[slot].place = thing, place
	*g.slots.Ensure(thing.Index()) = slot + 1
	g.list(slot)
}

// remove leaves the samples in the slot, for a thing that is shown again.
func (g *targetGrid) remove(thing fact.ID) {
	slot := g.slots.At(thing.Index()) - 1
	g.unlist(slot)
	g.shown[slot].thing = fact.ID{}
	g.slots.Zero(thing.Index())
	g.free = append(g.free, slot)
}

func (g *targetGrid) list(slot int32) {
	t := &g.shown[slot]
	t.square = g.squareOf(t.place)
	g.listed.Push(t.square.key(), slot)
	for key := range t.square.around() {
		g.near[key]++
	}
}

func (g *targetGrid) unlist(slot int32) {
	at := g.shown[slot].square
	g.listed.Remove(at.key(), func(listed int32) bool { return listed == slot })
	for key := range at.around() {
		g.near[key]--
	}
}

// updatePlaces brings each target up to its pose.
func (g *targetGrid) updatePlaces(poses *pose.Table) {
	for slot := range g.shown {
		t := &g.shown[slot]
		if t.thing.IsZero() || poses.Of(t.thing).Place == t.place {
			continue
		}
		t.place = poses.Of(t.thing).Place
		if g.squareOf(t.place) != t.square {
			g.unlist(int32(slot))
			g.list(int32(slot))
		}
	}
}

// mayBeIn yields the slots of the targets that may overlap the cone of an eye, in no fixed order.
func (g *targetGrid) mayBeIn(cone *Cone, eye pose.Pose) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		box := cone.bounds(eye).Grow(g.radius + rejectMargin)
		first, last := g.squareOf(box.Min), g.squareOf(box.Max)
		for y := first.y; y != last.y+1; y++ {
			for x := first.x; x != last.x+1; x++ {
				for slot := range g.listed.All(square{x, y}.key()) {
					if t := &g.shown[slot]; cone.mayOverlap(eye, t.place, t.radius) && !yield(slot) {
						return
					}
				}
			}
		}
	}
}

func (g *targetGrid) anyMayBeIn(cone *Cone, eye pose.Pose) bool {
	for range g.mayBeIn(cone, eye) {
		return true
	}
	return false
}
