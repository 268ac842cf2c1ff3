package crowd

import "tiptoe/ai/geom"

const (
	// Walkers whose headings have a cosine above this form a queue; others meet.
	queueCosine = 0.3
	// A passing walker aims to miss by this much more than it must.
	passingMargin = 1.12
	// Two who meet dead on each keep to their right.
	keepRight = 0.02
	// In a dense crowd a walker bears right by this share of its pace.
	laneDrift = 0.5
	// The share of an overlap that one decision undoes.
	overlapCorrection = 0.45
	// A walker asks those who stand to make way once it is this strained.
	strainToAsk = 10
)

// contact limits a shift: it may go no further than allowance along toward.
type contact struct {
	toward    geom.Vec
	allowance float32
}

// avoid bends the shift that a walker wants to make, so that it passes the
// bodies in d.nearby or waits behind them.
func (d *decider) avoid(i int, direct geom.Vec, ticks int) geom.Vec {
	b, heading, span := &d.bodies[i], d.motions[i].heading, float32(ticks)
	own, jam, length := b.squeeze(), b.jam(d.crowd.clock), direct.Len()
	if jam >= 1 {
		return direct
	}
	d.contacts = d.contacts[:0]
	var swerve geom.Vec
	var oncoming, following bool
	for _, j := range d.nearby {
		other, drift := &d.bodies[j], d.motions[j].step.Scale(span)
		toward, distance := d.directionTo(i, int(j))
		walks, ahead := d.motions[j].mode == walking, toward.Dot(heading)

		// In a queue the one behind keeps its full distance and the one in front
		// does not wait, so no pressure builds up and no arch forms at a door.
		squeeze := own
		alike := heading.Dot(d.motions[j].heading)
		queued := walks && alike > queueCosine
		behind := queued && ahead+toward.Dot(d.motions[j].heading) > 0
		if behind {
			squeeze = 0
		} else if walks && other.strain > b.strain {
			squeeze = other.squeeze()
		}
		full := b.radius + other.radius
		apart := geom.Mul(full, 1-geom.Clamp(squeeze, jam, 1))

		oncoming, following = oncoming || walks && alike < -queueCosine, following || behind
		if ahead > 0 && distance < b.gap+full {
			swerve = swerve.Add(dodge(toward.Scale(distance), direct.Sub(drift), apart))
		}
		slack := distance - apart
		if slack > 2*MaxPace {
			continue
		}
		d.contacts = append(d.contacts, contactWith(toward, slack, drift))
		if ahead > 0.1 && distance < full+0.1 {
			d.heldUpBy(i, int(j), behind)
		}
	}
	if (b.crowded || b.strain > strainFree) && (oncoming || following && d.wallsAround(i).narrow()) {
		// In a dense crowd everybody keeps right, and lanes form.
		swerve = direct.Perp().Scale(geom.Mul(laneDrift, 1-jam))
	}
	if len(d.contacts) == 0 && swerve.IsZero() {
		return direct
	}
	return limit(d.slide(limit(direct.Add(limit(swerve, length)), length)), length)
}

// directionTo returns the direction and distance from one body to another.
// Two on the very same spot get opposite directions.
func (d *decider) directionTo(i, j int) (toward geom.Vec, distance float32) {
	way := d.poses[j].Place.Sub(d.poses[i].Place)
	if distance = way.Len(); distance > 1e-4 {
		return way.Scale(1 / distance), distance
	}
	toward = geom.Heading(float32((i + j) * 137 % 360))
	if i > j {
		toward = toward.Scale(-1)
	}
	return toward, distance
}

// dodge returns the sidestep with which a walker that closes on a body at
// offset, by closing a decision, comes to pass it a little more than apart.
func dodge(offset, closing geom.Vec, apart float32) geom.Vec {
	speed := closing.Len()
	if speed < 1e-3 {
		return geom.Vec{}
	}
	course := closing.Scale(1 / speed)
	along, miss := course.Dot(offset), course.Cross(offset)-keepRight
	lack := geom.Mul(apart, passingMargin) - geom.Abs(miss)
	if along <= 0 || lack <= 0 {
		return geom.Vec{}
	}
	if miss > 0 {
		lack = -lack
	}
	return course.Perp().Scale(lack * speed / geom.Clamp(along-geom.Mul(apart, 0.7), speed, 1e3))
}

// contactWith returns the limit set by a body that is slack away and moves by drift.
func contactWith(toward geom.Vec, slack float32, drift geom.Vec) contact {
	if slack < 0 {
		return contact{toward, slack * overlapCorrection}
	}
	// Count on only half of a retreat, since the other may stop, and leave room for an advance.
	return contact{toward, geom.Clamp(slack+geom.Mul(drift.Dot(toward), 0.5), 0, 1)}
}

// heldUpBy notes that body j is right in front of walker i.
func (d *decider) heldUpBy(i, j int, queued bool) {
	b := &d.bodies[i]
	switch {
	case queued:
		b.progressedAt = max(b.progressedAt, d.bodies[j].progressedAt)
	case d.motions[j].mode != walking:
		b.obstructed = true
		if b.strain >= strainToAsk {
			d.askToYield(j)
		}
	}
}

// slide trims a shift to the limits in d.contacts. A second round settles most
// cases in which keeping one limit broke another.
func (d *decider) slide(shift geom.Vec) geom.Vec {
	for range min(len(d.contacts), 2) {
		for _, k := range d.contacts {
			if excess := shift.Dot(k.toward) - k.allowance; excess > 0 {
				shift = shift.Sub(k.toward.Scale(excess))
			}
		}
	}
	return shift
}

func limit(v geom.Vec, length float32) geom.Vec {
	if square := v.LenSq(); square > length*length*1.001 {
		return v.Scale(length / geom.Sqrt(square))
	}
	return v
}
