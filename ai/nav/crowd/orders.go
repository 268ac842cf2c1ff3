package crowd

import "tiptoe/ai/geom"

// Leg is a straight stretch of a walk.
type Leg struct {
	Target geom.Vec
	// Within is how near the body must come to have reached the target.
	Within float32
	// Clear promises that the body touches no wall on the straight way there.
	// Until something pushes it off that line, it then ignores walls.
	Clear bool
}

// Walk sends a body along a leg. It walks on until told to [Crowd.Stand].
func (c *Crowd) Walk(i int, leg Leg) {
	c.walkers.Add(i)
	c.give(order{kind: walkOrder, index: int32(i), leg: leg})
}

// SetPace sets how many tiles a body walks in a tick, up to [MaxPace].
func (c *Crowd) SetPace(i int, pace float32) {
	c.give(order{kind: paceOrder, index: int32(i), pace: min(pace, MaxPace)})
}

// Stand ends a walk.
func (c *Crowd) Stand(i int) {
	if c.walkers.Has(i) {
		c.walkers.Remove(i)
		c.give(order{kind: standOrder, index: int32(i)})
	}
}

// Face turns a body that is not walking toward a direction.
func (c *Crowd) Face(i int, direction geom.Vec) { c.Turn(i, direction, int(fullRate)) }

// Turn is [Crowd.Face] at no more than some degrees a tick.
func (c *Crowd) Turn(i int, direction geom.Vec, degrees int) {
	if !c.walkers.Has(i) && !direction.IsZero() {
		c.give(order{kind: turnOrder, index: int32(i), heading: direction.Unit(), rate: turnRate(min(max(degrees, 1), int(fullRate)))})
	}
}

type orderKind uint8

const (
	walkOrder orderKind = iota
	paceOrder
	standOrder
	turnOrder
)

// order is one of the calls above. They are frequent, so they queue where any other call waits for the decisions.
type order struct {
	index   int32
	kind    orderKind
	rate    turnRate
	pace    float32
	heading geom.Vec
	leg     Leg
}

func (c *Crowd) give(o order) {
	if c.deciding {
		c.orders = append(c.orders, o)
	} else {
		c.carryOut(o)
	}
}

func (c *Crowd) carryOut(o order) {
	i := int(o.index)
	switch m := c.motions.Edit(i); o.kind {
	case walkOrder:
		c.startLeg(i, o.leg)
	case paceOrder:
		c.bodies.Edit(i).pace = o.pace
		c.makeDue(i)
	case standOrder:
		c.settle(i)
	case turnOrder:
		m.heading, m.turning = o.heading, o.rate
		c.active.Add(i)
	}
}

func (c *Crowd) startLeg(i int, leg Leg) {
	m, b := c.motions.Edit(i), c.bodies.Edit(i)
	place := c.poses.Rows[i].Place
	if m.mode != walking {
		b.target, b.progress = place, newProgress(c.clock, place)
	}
	b.retarget(place.Dist(b.target), place.Dist(leg.Target))
	b.target, b.within = leg.Target, leg.Within
	m.set(onCourse, leg.Clear)
	m.mode = walking
	c.makeDue(i)
	c.endLeg(i)
	c.walkers.Add(i)
	c.active.Add(i)
}
