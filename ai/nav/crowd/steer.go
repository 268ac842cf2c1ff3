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
func (d *decider) steer(i int) {
	m, b, p := &d.motions[i], &d.bodies[i], &d.poses[i]
	way := b.target.Sub(p.Place)
	gap := way.Len()
	b.update(d.crowd.clock, p.Place, gap, b.pace)
	if gap > 0.01 {
		m.heading = way.Scale(1 / gap)
	}
	if gap <= b.within {
		d.reached = append(d.reached, int32(i))
	}
	perTile := 1 / b.pace
	remaining := int(geom.Clamp(geom.Mul(gap-b.within, perTile)+1, 1, coastTicks))
	ticks := int(geom.Clamp(b.stride()*perTile, 1, strideTicks))
	b.obstructed = false

	free := d.freeTicks(i, p.Place)
	if free > 0 && !m.is(onCourse) && b.strain == 0 {
		m.set(onCourse, d.crowd.Fits(i, p.Place, b.target))
	}
	if free > 0 && m.is(onCourse) {
		ticks = min(max(free, ticks), remaining)
		m.commit(m.heading.Scale(geom.Clamp(b.pace*float32(ticks), 0, gap)), ticks)
	} else {
		if b.crowded && b.strain == strainFull {
			ticks = strideTicks // It is hardly moving.
		}
		d.steerAround(i, min(ticks, remaining))
	}

	steady := b.strain == 0 && m.is(onCourse)
	if m.turning != 0 || p.Facing != m.heading && (steady || p.Facing.Dot(m.heading) < steadyCosine) {
		m.turning = fullRate
	}
	if (b.obstructed || b.strain > strainFull/2) && b.reportCooldown == 0 {
		b.reportCooldown = reportInterval
		d.hindered = append(d.hindered, int32(i))
	}
}

// stride is the most that a body covers on one decision among bodies or walls.
// It is less than the distance it keeps from walls, so it cannot step into one.
func (b *body) stride() float32 { return geom.Clamp(b.radius-wallMargin, MaxPace, longestStride) }

// steerAround decides a short stretch among bodies or walls.
func (d *decider) steerAround(i, ticks int) {
	m, b := &d.motions[i], &d.bodies[i]
	direct := m.heading.Scale(geom.Clamp(geom.Clamp(b.pace*float32(ticks), 0, b.gap), 0, b.stride()))
	shift := d.avoid(i, direct, ticks)
	if m.set(onCourse, m.is(onCourse) && shift == direct); !m.is(onCourse) {
		shift = d.avoidWalls(i, d.poses[i].Place, shift)
	}
	m.commit(shift, ticks)
}

// Fits reports whether a body can walk straight from one place to another without meeting a wall.
func (c *Crowd) Fits(i int, from, to geom.Vec) bool {
	return c.floorOf(i).Straight(from, to, c.bodies.Rows()[i].radius-wallTolerance)
}
