package guard

import (
	"sort"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/world"
)

const (
	beliefRadius = 20
	beliefSide   = 2*beliefRadius + 1
	beliefCells  = beliefSide * beliefSide
	// The guards suppose that the intruder covers a tile in ticksATile, and may be
	// back in a place regrowth after they looked there.
	ticksATile = 15
	regrowth   = 20 * fact.Second
)

// belief is where an intruder could be by now, as a search party reckons it.
// It spreads from the last known place and is cleared where the party looks.
type belief struct {
	origin      geom.Cell
	since, used fact.Tick
	party       [partySize]fact.ID
	// order lists the first count cells of the square about the origin, nearest
	// by walking first. steps is one more than that distance, or 0 for no way there.
	order  [beliefCells]uint16
	count  int
	steps  [beliefCells]uint16
	looked [beliefCells]fact.Tick
}

func (b *belief) start(w *world.World, origin geom.Cell, since fact.Tick) {
	*b = belief{origin: origin, since: since, count: 1}
	first, _ := b.index(origin)
	b.order[0], b.steps[first] = uint16(first), 1
	for next := 0; next < b.count; next++ {
		from := int(b.order[next])
		for _, side := range geom.Sides {
			cell := b.cell(from).Add(side)
			if to, inside := b.index(cell); inside && b.steps[to] == 0 && w.Walkable(cell) {
				b.steps[to], b.order[b.count] = b.steps[from]+1, uint16(to)
				b.count++
			}
		}
	}
}

func (b *belief) index(c geom.Cell) (int, bool) {
	x, y := int(c.X-b.origin.X)+beliefRadius, int(c.Y-b.origin.Y)+beliefRadius
	return y*beliefSide + x, x >= 0 && x < beliefSide && y >= 0 && y < beliefSide
}

func (b *belief) cell(index int) geom.Cell {
	return b.origin.Add(geom.C(index%beliefSide-beliefRadius, index/beliefSide-beliefRadius))
}

// reach is the most steps that the intruder can have taken, counted as steps counts.
func (b *belief) reach(now fact.Tick) int { return 3 + int(now-b.since)/ticksATile }

// possible returns the cells within reach.
func (b *belief) possible(now fact.Tick) []uint16 {
	reach := b.reach(now)
	return b.order[:sort.Search(b.count, func(i int) bool { return int(b.steps[b.order[i]]) > reach })]
}

// weight is how likely a cell is, from 0 to 1. Nearer the origin is likelier.
func (b *belief) weight(c geom.Cell, now fact.Tick) float32 {
	i, inside := b.index(c)
	if !inside || b.steps[i] == 0 || int(b.steps[i]) > b.reach(now) {
		return 0
	}
	weight := beliefRadius / float32(beliefRadius+int(b.steps[i]))
	if b.looked[i] != 0 {
		weight *= min(1, float32(now-b.looked[i])/float32(regrowth))
	}
	return weight
}

// clear marks the cells within radius of a centre that pass a test as looked at.
func (b *belief) clear(centre geom.Cell, radius int, now fact.Tick, seen func(geom.Cell) bool) {
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			cell := centre.Add(geom.C(x, y))
			if i, inside := b.index(cell); inside && b.steps[i] != 0 && seen(cell) {
				b.looked[i] = now
			}
		}
	}
}
