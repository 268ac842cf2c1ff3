package crowd

import "tiptoe/ai/geom"

const (
	// A body that makes way goes no further than this from where it stood.
	maxYieldDistance = 0.35
	// It moves this far in each decision, which holds for asideTicks.
	asideLength, asideTicks = 0.08, 4
	// After this many ticks without being asked again, it stays where it is.
	yieldTicks = 90
)

func (c *Crowd) askToYield(i int) {
	c.motions.Edit(i).mode, c.bodies.Edit(i).progressedAt = yielding, c.clock
	c.active.Add(i)
}

// stepAside decides the next small step of a body that is not walking. One that
// settles stays where it ends up; one that yields comes back.
func (c *Crowd) stepAside(i int) {
	m, b, place := c.motions.Edit(i), c.bodies.Edit(i), c.poses.Rows[i].Place
	if m.mode == settling {
		b.target = place
	}
	home := b.target.Sub(place)
	shift := c.makeRoom(i, place)
	asked := !shift.IsZero()
	if !asked {
		shift = home
	}
	shift = c.slide(limit(shift, asideLength))
	shift = limit(home.Add(limit(shift.Sub(home), maxYieldDistance)), asideLength)
	shift = c.avoidWalls(i, place, shift)

	const negligible = 0.004 * 0.004
	done := !asked && shift.LenSq() < negligible && home.LenSq() < negligible
	if done || c.clock-b.progressedAt > yieldTicks {
		m.mode, shift = standing, geom.Vec{}
	}
	m.commit(shift, asideTicks)
	if m.mode == standing {
		m.coast = 1
	}
}

// makeRoom returns the way out of the paths of the walkers at hand, and leaves
// in c.contacts the limits set by everybody near.
func (c *Crowd) makeRoom(i int, place geom.Vec) (aside geom.Vec) {
	m, b := c.motions.Edit(i), c.bodies.Edit(i)
	c.contacts = c.contacts[:0]
	if m.ghost {
		return aside
	}
	reach := b.radius + c.widest + lookAhead/2
	c.keepNeighbours(i, c.Near(place, reach, c.nearby[:0]), reach)
	for _, j := range c.nearby {
		other := &c.bodies.Rows()[j]
		toward, distance := c.directionTo(i, int(j))
		slack := distance - b.radius - other.radius
		switch {
		case slack > 2*asideLength:
		case c.motions.Rows()[j].mode != walking && m.mode == settling:
			c.contacts = append(c.contacts, contactWith(toward, slack+0.02, geom.Vec{}))
		case c.motions.Rows()[j].mode != walking:
			c.contacts = append(c.contacts, contactWith(toward, slack+b.radius, geom.Vec{}))
		case m.mode == yielding && toward.Dot(c.motions.Rows()[j].heading) < 0.3:
			side := c.motions.Rows()[j].heading.Perp()
			if side.Dot(toward) > -keepRight {
				side = side.Scale(-1)
			}
			aside = aside.Add(side)
		}
	}
	return aside
}
