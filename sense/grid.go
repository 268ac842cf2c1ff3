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
	// listRadius is how many squares away a target is still listed.
	listRadius = 2
)

// targetGrid holds what is visible. Each target is listed in every square from
// which some sensor could see it, so that a look reads one square.
type targetGrid struct {
	shown []target
	free  []int32              // unused slots of shown
	slots column.Column[int32] // by thing: its slot, counting from 1

	reach, radius float32 // the longest of any sensor, and the widest of any target
	perTile       float32 // squares
	near          column.Lists[int32]
}

type square struct{ x, y uint8 }

func (s square) key() int { return int(s.y)*gridSide + int(s.x) }

// around walks the keys of the squares in which a target at s is listed.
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
	g.near.Clear()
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
	for key := range t.square.around() {
		g.near.Push(key, slot)
	}
}

func (g *targetGrid) unlist(slot int32) {
	for key := range g.shown[slot].square.around() {
		g.near.Remove(key, func(listed int32) bool { return listed == slot })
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

// anyIn reports whether any target overlaps the cone of an eye.
func (g *targetGrid) anyIn(cone *Cone, eye pose.Pose) bool {
	outer := cone.reach + g.radius + rejectMargin
	for slot := range g.near.All(g.squareOf(eye.Place).key()) {
		if t := &g.shown[slot]; t.place.DistSq(eye.Place) <= outer*outer && cone.Overlaps(eye, t.place, t.radius) {
			return true
		}
	}
	return false
}
