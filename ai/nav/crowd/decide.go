package crowd

import (
	"math"
	"math/bits"
	"sync/atomic"

	"tiptoe/ai/bitset"
	"tiptoe/ai/column"
	"tiptoe/ai/geom"
	"tiptoe/ai/parallel"
	"tiptoe/ai/pose"
)

const (
	// A large crowd decides in stripes of the map, this many rows of cells each. A decision touches only
	// bodies within 6 tiles, so even stripes can decide at once, and an odd one as soon as its neighbours have.
	stripeShift = 5
	// A body that stands and turns is looked at this often, to see whether it has finished.
	turnTicks = 16
)

// stripe lists the bodies of some rows of the map that have work in this step, in index order.
type stripe struct {
	due   []int32
	moves []crossing
	// waitsFor counts the neighbours of an odd stripe that have yet to decide. It is changed atomically.
	waitsFor int32
}

// decider makes decisions on one core.
type decider struct {
	crowd   *Crowd
	poses   []pose.Pose
	motions []motion
	bodies  []body

	nearby   []int32
	contacts []contact
	fetched  int32 // Makes the compiler keep the reads of prefetch.

	// These say what its decisions did to the crowd as a whole, in no fixed order.
	reached, hindered, woken, idle []int32

	_ [64]byte // Keeps two deciders out of one cache line.
}

// decisions returns the stages that give each body whose decision has run out another.
func (c *Crowd) decisions() []parallel.Stage {
	c.divide()
	c.deciders = column.Grow(c.deciders, c.pool.Workers())
	for k := range c.deciders {
		d := &c.deciders[k]
		d.crowd, d.poses, d.motions, d.bodies = c, c.poses.Rows, c.motions.EditAll(), c.bodies.EditAll()
	}
	stages := &c.stages.decide
	stages[1].Parts = (len(c.stripes) + 1) / 2
	return stages[:]
}

// listDue hands the active bodies whose decision has run out to their stripes.
func (c *Crowd) listDue() {
	for k := range c.stripes {
		c.stripes[k].due, c.stripes[k].waitsFor = c.stripes[k].due[:0], int32(min(2, len(c.stripes)-k))
	}
	// The cells are read in a loop of their own, in which their cache misses overlap.
	listed := c.listed[:0]
	for w, word := range c.due {
		if word == 0 {
			continue
		}
		word &= c.active[w]
		for c.due[w] &^= word; word != 0; word &= word - 1 {
			listed = append(listed, located{index: int32(w<<6 + bits.TrailingZeros64(word))})
		}
	}
	motions := c.motions.Rows()
	for k := range listed {
		listed[k].row = motions[listed[k].index].cell.Y
	}
	for _, body := range listed {
		s := &c.stripes[c.stripeOf(geom.Cell{Y: body.row})]
		s.due = append(s.due, body.index)
	}
	c.listed = listed
}

// located is a body or a chunk, with its row of the map.
type located struct{ index, row int32 }

// makeDue has a body decide in the next step that it is active in.
func (c *Crowd) makeDue(i int) {
	c.motions.Edit(i).coast = 0
	c.due.Add(i)
}

// collect takes in what the deciders found.
func (c *Crowd) collect() {
	for k := range c.deciders {
		d := &c.deciders[k]
		put(&c.reached, &d.reached, true)
		put(&c.hindered, &d.hindered, true)
		put(&c.active, &d.idle, false)
	}
	for k := range c.deciders { // One may have gone idle first.
		put(&c.active, &c.deciders[k].woken, true)
	}
}

// put adds or removes the bodies of a list, and empties that.
func put(set *bitset.Set, list *[]int32, member bool) {
	for _, i := range *list {
		set.Put(int(i), member)
	}
	*list = (*list)[:0]
}

// stripeOf returns the stripe of a cell, or of the nearest one on the map.
func (c *Crowd) stripeOf(cell geom.Cell) int32 {
	return min(max(cell.Y>>stripeShift, 0), int32(len(c.stripes)-1))
}

// decideAround decides an even stripe, and then those beside it that waited only for it.
func (d *decider) decideAround(even int) {
	stripes := d.crowd.stripes
	d.decideStripe(&stripes[even])
	for _, odd := range [...]int{even - 1, even + 1} {
		if odd > 0 && odd < len(stripes) && atomic.AddInt32(&stripes[odd].waitsFor, -1) == 0 {
			d.decideStripe(&stripes[odd])
		}
	}
}

func (d *decider) decideStripe(s *stripe) {
	// So many bodies fit the nearest cache with their neighbours.
	const batch = 32
	for due := s.due; len(due) > 0; due = due[min(batch, len(due)):] {
		d.prefetch(due[:min(batch, len(due))])
		for _, i := range due[:min(batch, len(due))] {
			d.decide(int(i))
		}
	}
}

// prefetch reads what some bodies are about to need. Here the cache misses
// overlap; during the decisions each would be waited for in turn.
func (d *decider) prefetch(due []int32) {
	g, sum := &d.crowd.buckets, int32(0)
	for _, i := range due {
		x, y := g.locate(d.motions[i].cell)
		at, last := y*g.columns+x, int32(len(g.first)-1)
		sum += g.first[max(at-g.columns, 0)] + g.first[at] + g.first[min(at+g.columns, last)] + g.next[i]
		sum += d.bodies[i].progressedAt + int32(d.bodies[i].walls) + int32(math.Float32bits(d.bodies[i].target.X)+math.Float32bits(d.poses[i].Place.X))
	}
	d.fetched = sum
}

// decide sets a body's step, and for how many ticks it holds.
func (d *decider) decide(i int) {
	switch m := &d.motions[i]; m.mode {
	case walking:
		d.steer(i)
	case settling, yielding:
		d.stepAside(i)
	default:
		if m.coast = turnTicks; m.turning == 0 {
			m.coast, d.idle = 1, append(d.idle, int32(i))
		}
	}
}

// commit makes a body cover shift in the given number of ticks.
func (m *motion) commit(shift geom.Vec, ticks int) {
	m.step = shift.Scale(1 / float32(ticks))
	m.length, m.coast = m.step.Len(), uint8(ticks)
}
