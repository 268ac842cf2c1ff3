package crowd

import (
	"math"
	"math/bits"

	"tiptoe/ai/geom"
)

// Events lists the bodies, in index order, to which something happened in a step.
type Events struct {
	// Reached are within reach of their leg's target.
	Reached []int32
	// Entered have moved into another cell.
	Entered []int32
	// Hindered are held up or obstructed. Each is listed a few times a second.
	Hindered []int32
}

// Step moves and turns every body by one tick. The lists last until the next step.
func (c *Crowd) Step() *Events {
	c.clock++
	e := &c.events
	e.Reached, e.Entered, e.Hindered = e.Reached[:0], e.Entered[:0], e.Hindered[:0]
	for first := 0; first < len(c.active); first += batchWords {
		batch := c.active[first:min(first+batchWords, len(c.active))]
		// Those who wake during the batch start in the next step, with a decision.
		var words [batchWords]uint64
		copy(words[:], batch)
		c.due = c.due[:0]
		for k := range batch {
			c.listDue((first+k)<<6, words[k])
		}
		c.prefetch()
		for _, i := range c.due {
			c.decide(int(i))
		}
		for k := range batch {
			c.advance((first+k)<<6, words[k])
		}
	}
	return e
}

// Bodies are stepped in batches of this many times 64, which fit the nearest cache.
const batchWords = 6

// listDue adds to c.due those of up to 64 bodies whose decision has run out. It
// does not branch on them, as they come in no order that a processor could foresee.
func (c *Crowd) listDue(first int, word uint64) {
	if word == 0 {
		return
	}
	group, due := c.motions.Rows()[first:first+bits.Len64(word)], uint64(0)
	for k := range group {
		due = due>>1 | (uint64(group[k].coast)-1)&(1<<63)
	}
	for due = due >> (64 - len(group)) & word; due != 0; due &= due - 1 {
		c.due = append(c.due, int32(first+bits.TrailingZeros64(due)))
	}
}

// prefetch reads what the due bodies are about to need. Here the cache misses
// overlap; during the decisions each would be waited for in turn.
func (c *Crowd) prefetch() {
	g, sum := &c.buckets, int32(0)
	for _, i := range c.due {
		x, y := g.locate(c.motions.Rows()[i].cell)
		at, last := y*g.columns+x, int32(len(g.first)-1)
		sum += g.first[max(at-g.columns, 0)] + g.first[at] + g.first[min(at+g.columns, last)]
		sum += c.bodies.Rows()[i].progressedAt + int32(c.bodies.Rows()[i].walls) + int32(math.Float32bits(c.bodies.Rows()[i].target.X))
	}
	c.fetched = sum
}

// advance carries out the standing decisions of up to 64 bodies.
func (c *Crowd) advance(first int, word uint64) {
	if word == 0 {
		return
	}
	motions, rows := c.motions.EditRange(first, bits.Len64(word)), c.poses.Rows
	var walked float32
	for ; word != 0; word &= word - 1 {
		i := first + bits.TrailingZeros64(word)
		m, p := &motions[i-first], &rows[i]
		m.coast--
		next := p.Place.Add(m.step)
		if int32(next.X) == m.cell.X && int32(next.Y) == m.cell.Y || c.cross(i, next.Cell()) {
			p.Place = next
			walked += m.length
		}
		if m.turning {
			p.Facing = p.Facing.TurnToward(m.heading, c.turn)
			m.turning = p.Facing != m.heading
		}
	}
	c.walked += float64(walked)
}

// decide sets a body's step, and for how many ticks it holds.
func (c *Crowd) decide(i int) {
	switch m := c.motions.Edit(i); m.mode {
	case walking:
		c.steer(i)
	case settling, yielding:
		c.stepAside(i)
	default:
		m.coast = 1
		if !m.turning {
			c.active.Remove(i)
		}
	}
}

// commit makes a body cover shift in the given number of ticks.
func (m *motion) commit(shift geom.Vec, ticks int) {
	m.step = shift.Scale(1 / float32(ticks))
	m.length, m.coast = m.step.Len(), uint8(ticks)
}

// cross lets a body into a neighbouring cell, unless a wall forbids it.
// Steering keeps off walls; this holds even if they were built a moment ago.
func (c *Crowd) cross(i int, to geom.Cell) bool {
	m := c.motions.Edit(i)
	if to == m.cell {
		return true
	}
	floor := c.floorOf(i)
	open := floor.Walkable(to)
	if open && to.X != m.cell.X && to.Y != m.cell.Y {
		open = floor.Walkable(geom.Cell{X: to.X, Y: m.cell.Y}) || floor.Walkable(geom.Cell{X: m.cell.X, Y: to.Y})
	}
	if !open {
		m.step, m.length = geom.Vec{}, 0
		c.forgetWalls(i)
		return false
	}
	c.enter(i, to)
	c.events.Entered = append(c.events.Entered, int32(i))
	return true
}

func (c *Crowd) enter(i int, to geom.Cell) {
	m := c.motions.Edit(i)
	c.buckets.move(i, m.cell, to)
	m.cell = to
	c.bodies.Edit(i).wallsKnown = false
}

// forgetWalls drops a body's cached knowledge of walls, and has it decide again.
func (c *Crowd) forgetWalls(i int) {
	c.bodies.Edit(i).wallsKnown, c.bodies.Edit(i).onCourse = false, false
	c.motions.Edit(i).coast = 0
}
