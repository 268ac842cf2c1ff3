package world

import (
	"math"
	"slices"

	"tiptoe/ai/bitset"
	"tiptoe/ai/geom"
)

const (
	tileCost = 100     // A flood measures in hundredths of a tile.
	maxReach = 1 << 20 // Keeps costs within an int32.

	// The costs of cells that sound has not reached.
	unreached = math.MaxInt32
	inWall    = -1
)

// flood is Dijkstra's search over the cells near a sound. It goes only as far
// as the places that it is asked about.
type flood struct {
	world  *World
	corner geom.Cell // Of the window that costs covers.
	width  int
	costs  []int32
	limit  int32
	steps  [len(moves)]struct{ index, local int32 } // Each move, in the world and in the window.

	// No move is shorter than a tile, so cells can wait in a bucket per tile of
	// distance, in any order. The ring is longer than the costliest move.
	buckets [8][]floodCell
	settled int32 // Every cost below it is final.
	waiting int
}

// floodCell is a cell that sound has reached.
type floodCell struct {
	index, local, cost int32
	by                 int32 // Which move, or atSource.
}

const atSource = -1

func (f *flood) local(c geom.Cell) int { return int(c.Y-f.corner.Y)*f.width + int(c.X-f.corner.X) }

func (f *flood) begin(w *World, from geom.Vec, reach float32) {
	f.world, f.settled, f.waiting = w, 0, 0
	for i := range f.buckets {
		f.buckets[i] = f.buckets[i][:0]
	}
	// A tile further than reach, since a place is measured from the centres around it.
	reach = min(reach, maxReach)
	f.limit = int32(geom.Mul(reach, tileCost)) + tileCost
	f.resetWindow(from.Cell(), int32(reach)+2)
	for c := range neighbourhood(from.Cell()) {
		if w.walk(w.blocksSound, from, c.Center()) == noHit {
			f.push(floodCell{int32(w.index(c)), int32(f.local(c)), int32(geom.Mul(from.Dist(c.Center()), tileCost)), atSource})
		}
	}
}

// resetWindow clears a window that holds every cell within tiles of home, and
// whatever a move from one of them can land on.
func (f *flood) resetWindow(home geom.Cell, tiles int32) {
	w := f.world
	f.corner = geom.Cell{X: max(home.X-tiles, 0) - longestMove, Y: max(home.Y-tiles, 0) - longestMove}
	f.width = int(min(home.X+tiles, int32(w.width)) + longestMove + 1 - f.corner.X)
	size := f.width * int(min(home.Y+tiles, int32(w.height))+longestMove+1-f.corner.Y)
	f.costs = slices.Grow(f.costs[:0], size)[:size]
	for i := range f.costs {
		f.costs[i] = unreached
	}
	for i, m := range moves {
		f.steps[i].index, f.steps[i].local = m.y*int32(w.stride)+m.x, m.y*int32(f.width)+m.x
	}
}

func (f *flood) bucket(cost int32) *[]floodCell {
	return &f.buckets[uint32(cost)/tileCost%uint32(len(f.buckets))]
}

func (f *flood) push(cell floodCell) {
	bucket := f.bucket(cell.cost)
	*bucket = append(*bucket, cell)
	f.costs[cell.local] = cell.cost
	f.waiting++
}

// advance settles the cells of one more tile of distance.
func (f *flood) advance() {
	bucket := f.bucket(f.settled)
	for _, cell := range *bucket {
		if cell.cost == f.costs[cell.local] {
			f.expand(cell)
		}
	}
	f.waiting -= len(*bucket)
	f.settled += tileCost
	*bucket = (*bucket)[:0]
}

// threeBits returns the bits before, at and after i. The set must have a word to spare.
func threeBits(s bitset.Set, i int) uint32 {
	word, shift := (i-1)>>6, uint(i-1)&63
	return uint32(s[word]>>shift|s[word+1]<<1<<(63-shift)) & 7
}

func (f *flood) expand(from floodCell) {
	w, at := f.world, int(from.index)
	blocked := threeBits(w.blocksSound, at-w.stride) | threeBits(w.blocksSound, at)<<3 | threeBits(w.blocksSound, at+w.stride)<<6
	first, last := int32(0), int32(len(moves)-1)
	if blocked == 0 && from.by != atSource {
		first, last = from.by-1, from.by+1 // With nothing to go round, a shortest way barely bends.
	}
	for turn := first; turn <= last; turn++ {
		i := turn & int32(len(moves)-1)
		m, step := &moves[i], f.steps[i]
		to := floodCell{from.index + step.index, from.local + step.local, from.cost + m.cost, i}
		if to.cost < f.costs[to.local] && m.passes(blocked) {
			f.enter(to)
		}
	}
}

func (f *flood) enter(cell floodCell) {
	if w := f.world; w.blocksSound.Has(int(cell.index)) {
		if w.tiles[cell.index] == Wall {
			f.costs[cell.local] = inWall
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
func (f *flood) distance(p geom.Vec) (best float32, ok bool) {
	// No centre that costs a tile more than the point's own can be the best.
	for own := f.local(p.Cell()); f.waiting > 0 && f.costs[own] >= f.settled-tileCost; {
		f.advance()
	}
	for c := range neighbourhood(p.Cell()) {
		cost := f.costs[f.local(c)]
		if cost == unreached || cost == inWall {
			continue
		}
		distance := float32(cost)/tileCost + p.Dist(c.Center())
		if (!ok || distance < best) && f.world.walk(f.world.blocksSound, c.Center(), p) == noHit {
			best, ok = distance, true
		}
	}
	return best, ok
}
