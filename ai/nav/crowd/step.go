package crowd

import (
	"tiptoe/ai/column"
	"tiptoe/ai/parallel"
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

// stages holds the parts of a step as a pool takes them, made once so that a step allocates nothing.
type stages struct {
	listDue, decideEven, decideOdd, advance, relink func(worker, part int)
}

func (c *Crowd) newStages() stages {
	return stages{
		listDue:    func(_, k int) { c.listDue(k) },
		decideEven: func(worker, k int) { c.deciders[worker].decideStripe(&c.stripes[2*k]) },
		decideOdd:  func(worker, k int) { c.deciders[worker].decideStripe(&c.stripes[2*k+1]) },
		advance:    func(_, k int) { c.advance(k) },
		relink:     func(_, k int) { c.relink(c.stripes[k].moves) },
	}
}

// SetPool lets a step use a pool's cores, which changes nothing but its speed. The maps must then bear being read from several at once.
func (c *Crowd) SetPool(pool *parallel.Pool) { c.pool = pool }

// Step moves and turns every body by one tick. The lists last until the next step.
func (c *Crowd) Step() *Events {
	c.clock++
	// The stages write through Rows, so they are marked as written here.
	c.motions.EditAll()
	c.bodies.EditAll()
	c.divide()
	c.pool.Run(len(c.chunks), c.stages.listDue)
	c.decideAll()
	c.pool.Run(len(c.chunks), c.stages.advance)
	c.relinkAll()

	e := &c.events
	e.Reached = c.merge(e.Reached, func(d *decider) []int32 { return d.reached })
	e.Hindered = c.merge(e.Hindered, func(d *decider) []int32 { return d.hindered })
	for k := range c.deciders {
		for _, i := range c.deciders[k].idle {
			c.active.Remove(int(i))
		}
	}
	for k := range c.deciders {
		for _, i := range c.deciders[k].woken { // They start in the next step, with a decision.
			c.active.Add(int(i))
		}
	}
	return e
}

// merge puts one list of every decider into dst, in index order.
func (c *Crowd) merge(dst []int32, list func(*decider) []int32) []int32 {
	for k := range c.deciders {
		for _, i := range list(&c.deciders[k]) {
			c.marks.Add(int(i))
		}
	}
	dst = dst[:0]
	for i := range c.marks.All() {
		dst = append(dst, int32(i))
		c.marks.Remove(i)
	}
	return dst
}

// divide cuts the crowd into chunks and the map into stripes. A crowd of one chunk has one stripe.
func (c *Crowd) divide() {
	chunks, stripes := (c.motions.Len()+chunkSize-1)/chunkSize, 1
	if chunks > 1 {
		stripes = int(c.buckets.rows-1)<<bucketShift>>stripeShift + 1
	}
	c.chunks, c.stripes = column.Grow(c.chunks, chunks)[:chunks], column.Grow(c.stripes, stripes)[:stripes]
	c.active.Grow(c.motions.Len())
}
