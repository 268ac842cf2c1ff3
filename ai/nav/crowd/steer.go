package crowd

import "tiptoe/ai/geom"

const (
	// Near others a decision holds for a stride, and at most for this many ticks.
	strideTicks = 6
	// A longer stride would cut visibly across a wall's corner.
	longestStride = 0.26
	// A walker that is pushed about holds its facing while the cosine off its way is above this.
	steadyCosine = 0.9
	// A body this much thinner must fit a line, so that one which touches a wall can walk along it.
	wallTolerance = 0.01
)

// steer decides a walker's next stretch.
func (c *Crowd) steer(i int) {
	m, b, p := c.motions.Edit(i), c.bodies.Edit(i), &c.poses.Rows[i]
	way := b.target.Sub(p.Place)
	gap := way.Len()
	b.update(c.clock, p.Place, gap, b.pace)
	if gap > 0.01 {
		m.heading = way.Scale(1 / gap)
	}
	if gap <= b.within {
		c.events.Reached = append(c.events.Reached, int32(i))
	}
	perTile := 1 / b.pace
	remaining := int(geom.Clamp(geom.Mul(gap-b.within, perTile)+1, 1, coastTicks))
	ticks := int(geom.Clamp(b.stride()*perTile, 1, strideTicks))
	b.obstructed = false

	free := c.freeTicks(i, p.Place)
	if free > 0 && !b.onCourse && b.strain == 0 {
		b.onCourse = c.Fits(i, p.Place, b.target)
	}
	if free > 0 && b.onCourse {
		ticks = min(max(free, ticks), remaining)
		m.commit(m.heading.Scale(geom.Clamp(b.pace*float32(ticks), 0, gap)), ticks)
	} else {
		if b.crowded && b.strain == strainFull {
			ticks = strideTicks // It is hardly moving.
		}
		c.steerAround(i, min(ticks, remaining))
	}

	steady := b.strain == 0 && b.onCourse
	m.turning = m.turning || p.Facing != m.heading && (steady || p.Facing.Dot(m.heading) < steadyCosine)
	if (b.obstructed || b.strain > strainFull/2) && b.reportCooldown == 0 {
		b.reportCooldown = reportInterval
		c.events.Hindered = append(c.events.Hindered, int32(i))
	}
}

// stride is the most that a body covers on one decision among bodies or walls.
// It is less than the distance it keeps from walls, so it cannot step into one.
func (b *body) stride() float32 { return geom.Clamp(b.radius-wallMargin, MaxPace, longestStride) }

// steerAround decides a short stretch among bodies or walls.
func (c *Crowd) steerAround(i, ticks int) {
	b := c.bodies.Edit(i)
	direct := c.motions.Rows()[i].heading.Scale(geom.Clamp(geom.Clamp(b.pace*float32(ticks), 0, b.gap), 0, b.stride()))
	shift := c.avoid(i, direct, ticks)
	if b.onCourse = b.onCourse && shift == direct; !b.onCourse {
		shift = c.avoidWalls(i, c.poses.Rows[i].Place, shift)
	}
	c.motions.Edit(i).commit(shift, ticks)
}

// Fits reports whether a body can walk straight from one place to another without meeting a wall.
func (c *Crowd) Fits(i int, from, to geom.Vec) bool {
	return c.floorOf(i).Straight(from, to, c.bodies.Rows()[i].radius-wallTolerance)
}
