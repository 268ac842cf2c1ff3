package world

import (
	"math"
	"slices"

	"tiptoe/ai/geom"
)

const (
	tileCost  = 100 // A flood measures in hundredths of a tile.
	unreached = math.MaxInt32
	maxReach  = 1 << 20 // Keeps costs within an int32.
	longestGo = 2       // The most cells that a move goes along an axis.
)

// neighbours lists the cells around one, clockwise from east.
var neighbours = [8]geom.Cell{{X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}}

// flood is Dijkstra's search over the cells near a sound. It moves in sixteen
// directions, a king's and a knight's, which overstates no distance by 3%.
type flood struct {
	corner geom.Cell // Of the window that costs covers.
	width  int
	costs  []int32
	limit  int32
	// No move is shorter than a tile, so cells can wait in a bucket per tile of
	// distance, in any order. The ring is longer than the dearest move.
	buckets [8][]front
	waiting int
}

// front is a cell that sound has got to.
type front struct{ index, local, cost int32 }

// offset is a step between cells, as indexes of the world and of the window.
type offset struct{ index, local int32 }

func (f *flood) local(c geom.Cell) int { return int(c.Y-f.corner.Y)*f.width + int(c.X-f.corner.X) }

func (f *flood) fill(w *World, from geom.Vec, reach float32) {
	// A tile further than reach, since a place is measured from the centres around it.
	tiles, home := int32(min(reach, maxReach))+2, from.Cell()
	f.limit = int32(geom.Mul(min(reach, maxReach), tileCost)) + tileCost
	f.frame(w, home, tiles)
	f.reachCell(w, home, from)
	var steps [8]offset
	for i, step := range neighbours {
		steps[i] = offset{step.Y*int32(w.stride) + step.X, step.Y*int32(f.width) + step.X}
		if c := home.Add(step); w.walk(w.dull, from, c.Center()) == noHit {
			f.reachCell(w, c, from)
		}
	}
	for turn := 0; f.waiting > 0; turn++ {
		bucket := &f.buckets[turn%len(f.buckets)]
		for _, cell := range *bucket {
			if cell.cost == f.costs[cell.local] {
				f.expand(w, cell, &steps)
			}
		}
		f.waiting -= len(*bucket)
		*bucket = (*bucket)[:0]
	}
}

// frame clears a window that holds every cell within tiles of home, and
// whatever a move from one of them can land on.
func (f *flood) frame(w *World, home geom.Cell, tiles int32) {
	f.corner = geom.Cell{X: max(home.X-tiles, 0) - longestGo, Y: max(home.Y-tiles, 0) - longestGo}
	f.width = int(min(home.X+tiles, int32(w.width)) + longestGo + 1 - f.corner.X)
	size := f.width * int(min(home.Y+tiles, int32(w.height))+longestGo+1-f.corner.Y)
	f.costs = slices.Grow(f.costs[:0], size)[:size]
	for i := range f.costs {
		f.costs[i] = unreached
	}
}

func (f *flood) reachCell(w *World, c geom.Cell, from geom.Vec) {
	f.push(front{int32(w.index(c)), int32(f.local(c)), int32(geom.Mul(from.Dist(c.Center()), tileCost))})
}

func (f *flood) push(cell front) {
	bucket := &f.buckets[uint(cell.cost)/tileCost%uint(len(f.buckets))]
	*bucket = append(*bucket, cell)
	f.costs[cell.local] = cell.cost
	f.waiting++
}

// expand tries every move from a cell. A diagonal needs open air on one side,
// and a knight's move in both of the cells that it crosses.
func (f *flood) expand(w *World, from front, steps *[8]offset) {
	const straight, diagonal, knight = tileCost, 141, 224
	var air [8]bool
	for i, step := range steps {
		air[i] = !w.dull.has(int(from.index + step.index))
	}
	try := func(step offset, cost int32) {
		if local := from.local + step.local; from.cost+cost < f.costs[local] {
			f.enter(w, front{from.index + step.index, local, from.cost + cost})
		}
	}
	for side := 0; side < 8; side += 2 {
		corner, next := side+1, (side+2)&7
		try(steps[side], straight)
		if air[side] || air[next] {
			try(steps[corner], diagonal)
		}
		if air[corner] && air[side] {
			try(steps[corner].plus(steps[side]), knight)
		}
		if air[corner] && air[next] {
			try(steps[corner].plus(steps[next]), knight)
		}
	}
}

func (o offset) plus(p offset) offset { return offset{o.index + p.index, o.local + p.local} }

func (f *flood) enter(w *World, cell front) {
	if w.dull.has(int(cell.index)) {
		if w.tiles[cell.index] == Wall {
			return
		}
		cell.cost += Muffling * tileCost
	}
	if cell.cost <= f.limit && cell.cost < f.costs[cell.local] {
		f.push(cell)
	}
}

// distance measures to a point within the flood's reach as the crow flies, by
// way of the best cell centre next to it. That keeps it smooth across a tile.
func (f *flood) distance(w *World, p geom.Vec) (best float32, ok bool) {
	home := p.Cell()
	for y := home.Y - 1; y <= home.Y+1; y++ {
		for x := home.X - 1; x <= home.X+1; x++ {
			c := geom.Cell{X: x, Y: y}
			cost := f.costs[f.local(c)]
			if cost == unreached {
				continue
			}
			distance := float32(cost)/tileCost + p.Dist(c.Center())
			if (!ok || distance < best) && w.walk(w.dull, c.Center(), p) == noHit {
				best, ok = distance, true
			}
		}
	}
	return best, ok
}
