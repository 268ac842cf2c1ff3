package crowd

import "tiptoe/ai/geom"

const (
	// A walker starts to avoid another this many ticks before they would touch.
	avoidTicks = 10
	// It looks this many tiles further still, to learn how long its way is free.
	lookAhead = 1.3
	// Nobody coasts for longer than this.
	coastTicks = 40
	// A walker with this many neighbours is crowded, and considers only those it may touch.
	crowdedCount = 4
)

// freeTicks returns for how many ticks a walker's way is free of bodies, if all
// keep their course. One that changes course calls this too, which cuts the others'
// coasting short. If the way is not free, d.nearby holds the bodies to avoid.
func (d *decider) freeTicks(i int, place geom.Vec) (free int) {
	b := &d.bodies[i]
	if d.motions[i].is(ghost) {
		d.nearby = d.nearby[:0]
		return coastTicks
	}
	touch := b.radius + d.crowd.widest
	if b.crowded {
		d.keepNeighbours(i, d.crowd.buckets.near(d.poses, place, touch+b.stride(), d.nearby[:0]), touch+b.stride())
		return 0
	}
	avoidRange := touch + geom.Mul(b.pace, 2*avoidTicks)
	reach, horizon := avoidRange+lookAhead, geom.Clamp(lookAhead/2/b.pace, 1, coastTicks)
	if b.busy {
		reach, horizon = avoidRange, strideTicks
	}
	found := d.crowd.buckets.near(d.poses, place, reach, d.nearby[:0])
	step, soonest := d.motions[i].heading.Scale(b.pace), horizon
	for _, j := range found {
		other := &d.motions[j]
		if int(j) == i || other.is(ghost) {
			continue
		}
		offset := d.poses[j].Place.Sub(place)
		if wait := ticksToContact(offset, step.Sub(other.step), geom.Mul(touch, passingMargin)) - avoidTicks; wait < horizon {
			other.coast = min(other.coast, uint8(geom.Clamp(wait, 0, coastTicks))+1)
			soonest = geom.Clamp(wait, 0, soonest)
		}
	}
	b.busy = soonest < strideTicks
	if d.nearby = found[:0]; soonest < 1 || !d.motions[i].is(onCourse) {
		d.keepNeighbours(i, found, avoidRange)
	}
	return int(soonest)
}

// ticksToContact returns the ticks until a body at offset comes within a distance, for
// a walker that closes on it by so much a tick. It is large if that never happens.
func ticksToContact(offset, closing geom.Vec, distance float32) float32 {
	excess := offset.LenSq() - geom.Mul(distance, distance)
	if excess <= 0 {
		return 0
	}
	along := offset.Dot(closing)
	discriminant := geom.Mul(along, along) - geom.Mul(closing.LenSq(), excess)
	if along <= 0 || discriminant <= 0 {
		return 1e9
	}
	return excess / (along + geom.Sqrt(discriminant))
}

// keepNeighbours leaves in d.nearby those of the found bodies that collide and are
// within reach. They decide again soon, as walker i may change course.
func (d *decider) keepNeighbours(i int, found []int32, reach float32) {
	place, kept := d.poses[i].Place, found[:0]
	for _, j := range found {
		if other := &d.motions[j]; int(j) != i && !other.is(ghost) && d.poses[j].Place.DistSq(place) <= reach*reach {
			kept = append(kept, j)
			other.coast = min(other.coast, strideTicks)
		}
	}
	d.nearby, d.bodies[i].crowded = kept, len(kept) >= crowdedCount
}
