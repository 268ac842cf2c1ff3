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

func (d *decider) askToYield(i int) {
	if m := &d.motions[i]; m.mode == standing {
		m.coast = min(m.coast, 1)
	}
	d.motions[i].mode, d.bodies[i].progressedAt = yielding, d.crowd.clock
	d.woken = append(d.woken, int32(i))
}

// stepAside decides the next small step of a body that is not walking. One that
// settles stays where it ends up; one that yields comes back.
func (d *decider) stepAside(i int) {
	m, b, place := &d.motions[i], &d.bodies[i], d.poses[i].Place
	if m.mode == settling {
		b.target = place
	}
	home := b.target.Sub(place)
	shift := d.makeRoom(i, place)
	asked := !shift.IsZero()
	if !asked {
		shift = home
	}
	shift = d.slide(limit(shift, asideLength))
	shift = limit(home.Add(limit(shift.Sub(home), maxYieldDistance)), asideLength)
	shift = d.avoidWalls(i, place, shift)

	const negligible = 0.004 * 0.004
	done := !asked && shift.LenSq() < negligible && home.LenSq() < negligible
	if done || d.crowd.clock-b.progressedAt > yieldTicks {
		m.mode, shift = standing, geom.Vec{}
	}
	m.commit(shift, asideTicks)
	if m.mode == standing {
		m.coast = 1
	}
}

// makeRoom returns the way out of the paths of the walkers at hand, and leaves
// in d.contacts the limits set by everybody near.
func (d *decider) makeRoom(i int, place geom.Vec) (aside geom.Vec) {
	m, b := &d.motions[i], &d.bodies[i]
	d.contacts = d.contacts[:0]
	if m.is(ghost) {
		return aside
	}
	reach := b.radius + d.crowd.widest + lookAhead/2
	d.keepNeighbours(i, d.crowd.buckets.near(d.poses, place, reach, d.nearby[:0]), reach)
	for _, j := range d.nearby {
		other := &d.bodies[j]
		toward, distance := d.directionTo(i, int(j))
		slack := distance - b.radius - other.radius
		switch {
		case slack > 2*asideLength:
		case d.motions[j].mode != walking && m.mode == settling:
			d.contacts = append(d.contacts, contactWith(toward, slack+0.02, geom.Vec{}))
		case d.motions[j].mode != walking:
			d.contacts = append(d.contacts, contactWith(toward, slack+b.radius, geom.Vec{}))
		case m.mode == yielding && toward.Dot(d.motions[j].heading) < 0.3:
			side := d.motions[j].heading.Perp()
			if side.Dot(toward) > -keepRight {
				side = side.Scale(-1)
			}
			aside = aside.Add(side)
		}
	}
	return aside
}
