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
	marks []mark               // by slot, as shown is
	free  []int32              // unused slots of shown
	slots column.Column[int32] // by thing: its slot, counting from 1

	reach, radius float32                    // the longest of any sensor, and the widest of any target
	perTile       float32                    // squares
	first, near   [gridSide * gridSide]int32 // by square: its first slot counting from 1, and the count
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
	clear(g.first[:])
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
		slot, g.shown, g.marks = int32(len(g.shown)), append(g.shown, target{}), append(g.marks, mark{})
	}
	g.shown[slot].thing, g.marks[slot].place = thing, place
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
	at := g.squareOf(g.marks[slot].place)
	g.marks[slot].next, g.first[at.key()] = g.first[at.key()], slot+1
	for key := range at.around() {
		g.near[key]++
	}
}

func (g *targetGrid) unlist(slot int32) {
	at := g.squareOf(g.marks[slot].place)
	link := &g.first[at.key()]
	for *link != slot+1 {
		link = &g.marks[*link-1].next
	}
	*link = g.marks[slot].next
	for key := range at.around() {
		g.near[key]--
	}
}

// updatePlaces brings each target up to its pose.
func (g *targetGrid) updatePlaces(poses *pose.Table) {
	for slot := range g.shown {
		thing, m := g.shown[slot].thing, &g.marks[slot]
		if thing.IsZero() {
			continue
		}
		if place := poses.Of(thing).Place; g.squareOf(place) == g.squareOf(m.place) {
			m.place = place
		} else {
			g.unlist(int32(slot))
			m.place = place
			g.list(int32(slot))
		}
	}
}

// mayBeIn appends the slots of the targets that may overlap the cone of an eye, in no fixed order.
func (g *targetGrid) mayBeIn(cone *Cone, eye pose.Pose, dst []int32) []int32 {
	box := cone.bounds(eye).Grow(g.radius + rejectMargin)
	first, last := g.squareOf(box.Min), g.squareOf(box.Max)
	start := len(dst)
	for y := first.y; y != last.y+1; y++ {
		for x := first.x; x != last.x+1; x++ {
			for link := g.first[square{x, y}.key()]; link != 0; link = g.marks[link-1].next {
				dst = append(dst, link-1)
			}
		}
	}
	// Writing all and keeping some spares a branch that cannot be foreseen.
	end := start
	for _, slot := range dst[start:] {
		dst[end] = slot
		if m := &g.marks[slot]; cone.distanceOut(eye, m.place, m.radius) <= 0 {
			end++
		}
	}
	return dst[:end]
}
