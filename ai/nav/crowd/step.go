package crowd

import (
	"tiptoe/ai/bitset"
	"tiptoe/ai/column"
	"tiptoe/ai/parallel"
)

const (
	// largeCrowd is the most bodies for which more cores do not pay.
	largeCrowd = 4096
	// The order of the chunks, which changes only the speed, is renewed this often.
	sortEvery = 256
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
	decide          [2]parallel.Stage
	advance, relink func(worker, part int)
}

func (c *Crowd) newStages() stages {
	return stages{
		decide: [...]parallel.Stage{
			{Parts: 1, Do: func(_, _ int) { c.listDue() }},
			{Do: func(worker, k int) { c.deciders[worker].decideAround(2 * k) }},
		},
		advance: func(_, k int) { c.advance(int(c.byRow[k].index)) },
		relink:  func(_, k int) { c.relink(c.stripes[k].moves) },
	}
}

// SetPool lets a step use a pool's cores, which changes nothing but its speed. The maps must then bear being read from several at once.
func (c *Crowd) SetPool(pool *parallel.Pool) { c.pool = pool }

// cores returns the pool for a large crowd, and for a small one none.
func (c *Crowd) cores() *parallel.Pool {
	if c.motions.Len() <= largeCrowd {
		return nil
	}
	return c.pool
}

// Begin lets a large crowd make the decisions that are already due for the next [Crowd.Step], on the pool's other
// cores, while the caller gets on with the tick. Until then the caller must not write a body's pose itself,
// and must [Crowd.Wait] before it edits a map. Whether Begin is called changes the outcome; the number of cores does not.
func (c *Crowd) Begin() {
	if c.begun || c.motions.Len() <= largeCrowd {
		return
	}
	c.clock++
	c.begun, c.deciding = true, true
	c.pool.Start(c.decisions())
}

// Wait returns once the decisions of [Crowd.Begin] are made.
func (c *Crowd) Wait() {
	if c.deciding {
		c.finishDeciding()
	}
}

func (c *Crowd) finishDeciding() {
	c.pool.Wait()
	c.deciding = false
	c.collect()
	for _, o := range c.orders {
		c.carryOut(o)
	}
	c.orders = c.orders[:0]
}

// Step moves and turns every body by one tick. The lists last until the next step.
func (c *Crowd) Step() *Events {
	if c.Wait(); !c.begun {
		c.clock++
	}
	c.begun = false
	for _, stage := range c.decisions() {
		c.pool.Run(stage.Parts, stage.Do)
	}
	if len(c.byRow) != len(c.chunks) || c.clock%sortEvery == 0 {
		c.sortChunks()
	}
	c.cores().Run(len(c.chunks), c.stages.advance)
	c.relinkAll()
	c.collect() // Only now, so that those who were woken start with a decision.
	e := &c.events
	e.Reached, e.Hindered = drain(c.reached, e.Reached[:0]), drain(c.hindered, e.Hindered[:0])
	return e
}

// drain moves the members of a set to a list.
func drain(set bitset.Set, dst []int32) []int32 {
	for i := range set.All() {
		dst = append(dst, int32(i))
		set.Remove(i)
	}
	return dst
}

// divide cuts the crowd into chunks and the map into stripes. A small crowd has one stripe.
func (c *Crowd) divide() {
	chunks, stripes := (c.motions.Len()+chunkSize-1)/chunkSize, 1
	if c.motions.Len() > largeCrowd {
		stripes = int(c.buckets.rows-1)<<bucketShift>>stripeShift + 1
	}
	c.chunks, c.stripes = column.Grow(c.chunks, chunks)[:chunks], column.Grow(c.stripes, stripes)[:stripes]
	c.active.Grow(c.motions.Len())
	c.due.Grow(c.motions.Len())
}
