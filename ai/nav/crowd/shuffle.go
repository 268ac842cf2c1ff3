package crowd

import "tiptoe/ai/geom"

const (
	// A body that makes way goes no further than this from its post.
	leash = 0.35
	// It shuffles this far in each decision, which holds for shuffleTicks.
	shuffleLength, shuffleTicks = 0.08, 4
	// After this many ticks without being asked again, it stays where it is.
	shufflePatience = 90
)

func (c *Crowd) askToYield(i int) {
	c.motions.Edit(i).gait, c.bodies.Edit(i).flowed = yielding, c.clock
	c.active.Add(i)
}

// shuffle decides the next small step of a body that is not walking. One that
// settles takes its post along; one that yields comes back to it.
func (c *Crowd) shuffle(i int) {
	m, b, place := c.motions.Edit(i), c.bodies.Edit(i), c.poses.Rows[i].Place
	if m.gait == settling {
		b.target = place
	}
	home := b.target.Sub(place)
	shift := c.makeRoom(i, place)
	asked := !shift.IsZero()
	if !asked {
		shift = home
	}
	shift = c.slide(limit(shift, shuffleLength))
	shift = limit(home.Add(limit(shift.Sub(home), leash)), shuffleLength)
	shift = c.offWalls(i, place, shift)

	const negligible = 0.004 * 0.004
	done := !asked && shift.LenSq() < negligible && home.LenSq() < negligible
	if done || c.clock-b.flowed > shufflePatience {
		m.gait, shift = standing, geom.Vec{}
	}
	m.commit(shift, shuffleTicks)
	if m.gait == standing {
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
	reach := b.radius + c.widest + lookout/2
	c.keepClose(i, c.Near(place, reach, c.nearby[:0]), reach)
	for _, j := range c.nearby {
		other := &c.bodies.Rows()[j]
		toward, distance := c.bearing(i, int(j))
		slack := distance - b.radius - other.radius
		switch {
		case slack > 2*shuffleLength:
		case c.motions.Rows()[j].gait != walking && m.gait == settling:
			c.contacts = append(c.contacts, touching(toward, slack+0.02, geom.Vec{}))
		case c.motions.Rows()[j].gait != walking:
			c.contacts = append(c.contacts, touching(toward, slack+b.radius, geom.Vec{}))
		case m.gait == yielding && toward.Dot(c.motions.Rows()[j].heading) < 0.3:
			side := c.motions.Rows()[j].heading.Perp()
			if side.Dot(toward) > -keepRight {
				side = side.Scale(-1)
			}
			aside = aside.Add(side)
		}
	}
	return aside
}
