package crowd

import (
	"math/bits"

	"tiptoe/ai/geom"
)

// chunkSize is how many bodies, by index, one core lists or advances at a time.
const chunkSize = 64 * 64

// chunk is what a step found among some bodies that follow each other.
type chunk struct {
	due       []dueBody
	crossings []crossing
	walked    float64
}

type dueBody struct{ index, stripe int32 }

// crossing is a body's move into another cell.
type crossing struct {
	index    int32
	from, to geom.Cell
}

// activeWords returns a chunk's part of the set of active bodies.
func (c *Crowd) activeWords(k int) []uint64 {
	return c.active[k*chunkSize>>6 : min((k+1)*chunkSize>>6, len(c.active))]
}

// listDue lists the bodies of a chunk whose decision has run out. It does not
// branch on them, as they come in no order that a processor could foresee.
func (c *Crowd) listDue(k int) {
	list := c.chunks[k].due[:0]
	for w, word := range c.activeWords(k) {
		if word == 0 {
			continue
		}
		first := k*chunkSize + w<<6
		group, due := c.motions.Rows()[first:first+bits.Len64(word)], uint64(0)
		for n := range group {
			due = due>>1 | (uint64(group[n].coast)-1)&(1<<63)
		}
		for due = due >> (64 - len(group)) & word; due != 0; due &= due - 1 {
			n := bits.TrailingZeros64(due)
			list = append(list, dueBody{int32(first + n), c.stripeOf(group[n].cell)})
		}
	}
	c.chunks[k].due = list
}

// advance carries out the standing decisions of a chunk's bodies.
func (c *Crowd) advance(k int) {
	motions, rows := c.motions.Rows(), c.poses.Rows
	crossings, total := c.chunks[k].crossings[:0], 0.0
	for w, word := range c.activeWords(k) {
		var walked float32
		for first := k*chunkSize + w<<6; word != 0; word &= word - 1 {
			i := first + bits.TrailingZeros64(word)
			m, p := &motions[i], &rows[i]
			m.coast--
			next := p.Place.Add(m.step)
			if int32(next.X) == m.cell.X && int32(next.Y) == m.cell.Y || c.cross(i, next.Cell(), &crossings) {
				p.Place = next
				walked += m.length
			}
			if m.turning != 0 {
				if p.Facing = p.Facing.TurnToward(m.heading, c.turns[m.turning]); p.Facing == m.heading {
					m.turning = 0
				}
			}
		}
		total += float64(walked)
	}
	c.chunks[k].crossings, c.chunks[k].walked = crossings, total
}

// cross lets a body into a neighbouring cell, unless a wall forbids it.
// Steering keeps off walls; this holds even if they were built a moment ago.
func (c *Crowd) cross(i int, to geom.Cell, crossings *[]crossing) bool {
	m := &c.motions.Rows()[i]
	if to == m.cell {
		return true
	}
	floor := c.floorOf(i)
	open := floor.Walkable(to)
	if open && to.X != m.cell.X && to.Y != m.cell.Y {
		open = floor.Walkable(geom.Cell{X: to.X, Y: m.cell.Y}) || floor.Walkable(geom.Cell{X: m.cell.X, Y: to.Y})
	}
	if m.set(wallsKnown, false); !open {
		m.step, m.length, m.coast, m.flags = geom.Vec{}, 0, 0, m.flags&^onCourse
		return false
	}
	*crossings, m.cell = append(*crossings, crossing{int32(i), m.cell, to}), to
	return true
}

// relinkAll brings the neighbour grid up to the step's crossings, and lists them.
func (c *Crowd) relinkAll() {
	for k := range c.stripes {
		c.stripes[k].moves = c.stripes[k].moves[:0]
	}
	c.events.Entered = c.events.Entered[:0]
	for k := range c.chunks {
		c.walked += c.chunks[k].walked
		for _, move := range c.chunks[k].crossings {
			c.events.Entered = append(c.events.Entered, move.index)
			switch s := c.stripeOf(move.to); {
			case inOneBucket(move.from, move.to):
			case s == c.stripeOf(move.from):
				c.stripes[s].moves = append(c.stripes[s].moves, move)
			default:
				c.buckets.move(int(move.index), move.from, move.to)
			}
		}
	}
	c.pool.Run(len(c.stripes), c.stages.relink)
}

func (c *Crowd) relink(moves []crossing) {
	for _, move := range moves {
		c.buckets.move(int(move.index), move.from, move.to)
	}
}
