package crowd

import (
	"cmp"
	"math/bits"
	"slices"

	"tiptoe/ai/geom"
)

// chunkSize is how many bodies, by index, one core advances at a time.
const chunkSize = 8 * 64

// chunk is what a step found among some bodies that follow each other.
type chunk struct {
	crossings []crossing
	walked    float64
}

// crossing is a body's move into another cell.
type crossing struct {
	index    int32
	from, to geom.Cell
}

// activeWords returns a chunk's part of the set of active bodies.
func (c *Crowd) activeWords(k int) []uint64 {
	return c.active[k*chunkSize>>6 : min((k+1)*chunkSize>>6, len(c.active))]
}

// sortChunks orders the chunks from the top of the map down, as far as their first bodies tell. Where neighbours have
// near indexes, a core then advances the bodies that it has just steered, and finds them in its cache.
func (c *Crowd) sortChunks() {
	c.byRow = c.byRow[:0]
	for k := range c.chunks {
		c.byRow = append(c.byRow, located{int32(k), c.motions.Rows()[k*chunkSize].cell.Y})
	}
	slices.SortFunc(c.byRow, func(a, b located) int { return cmp.Compare(a.row, b.row) })
}

// advance carries out the standing decisions of a chunk's bodies.
func (c *Crowd) advance(k int) {
	motions, rows := c.motions.Rows(), c.poses.Rows
	crossings, total := c.chunks[k].crossings[:0], 0.0
	for w, word := range c.activeWords(k) {
		var walked float32
		var due uint64
		for first := k*chunkSize + w<<6; word != 0; word &= word - 1 {
			i := first + bits.TrailingZeros64(word)
			m, p := &motions[i], &rows[i]
			m.coast--
			next := p.Place.Add(m.step)
			if int32(next.X) == m.cell.X && int32(next.Y) == m.cell.Y || c.cross(i, next.Cell(), &crossings) {
				p.Place = next
				walked += m.length
			}
			// This does not branch, as bodies come due in no order that a processor could foresee.
			due |= (uint64(m.coast) - 1) >> 63 << (i & 63)
			if m.turning != 0 {
				if p.Facing = p.Facing.TurnToward(m.heading, c.turns[m.turning]); p.Facing == m.heading {
					m.turning = 0
				}
			}
		}
		total += float64(walked)
		if due != 0 {
			c.due[k*chunkSize>>6+w] |= due
		}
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
