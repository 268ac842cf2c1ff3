package sense

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

// runSight passes over the sensors that hold nothing and have no target in
// their cone, which in a big level is nearly all of them. It filters in short
// loops before it looks, so that the processor can overlap their cache misses.
func (p *System) runSight(due []scheduledLook) {
	s, poses, g := p.Sight, p.poses.Rows, &p.targets
	possible := p.scratch.possible[:0]
	for _, t := range due {
		if uint(t.carrier) >= uint(len(poses)) || !s.sightings.IsEmpty(int(t.sensor)) {
			possible = append(possible, scheduledLook{sensor: t.sensor, carrier: -1})
		} else if g.near[g.squareOf(poses[t.carrier].Place).key()] > 0 {
			possible = append(possible, t)
		}
	}
	looks := possible[:0]
	for _, t := range possible {
		// A mount with no facing borrows its agent's, which only a full look knows.
		if t.carrier < 0 || poses[t.carrier].Facing.IsZero() || g.anyMayBeIn(t.cone, poses[t.carrier]) {
			looks = append(looks, t)
		}
	}
	for _, t := range looks {
		s.look(int(t.sensor))
	}
	p.scratch.possible = possible
}

// gatherTargets is the gather step of sight.
func (p *System) gatherTargets(l *Look) {
	index := int(l.Sensor.index)
	row := &p.Sight.sensors.Rows()[index]
	inView := p.scratch.slots[:0]
	widest := row.loseCone
	if p.Sight.sightings.IsEmpty(index) {
		widest = row.cone
	}
	for near := range p.targets.mayBeIn(widest, l.Eye) {
		t := &p.targets.shown[near]
		cone := row.cone
		if widest != cone && p.Sight.sightingBy(index, t.thing) != nil {
			cone = widest
		}
		if t.thing != row.agent && t.thing != row.Mount && cone.Overlaps(l.Eye, t.place, t.radius) {
			inView = append(inView, near)
		}
	}
	// The grid lists targets in the order of their arrival, which a restore does not keep.
	slices.Sort(inView)
	for _, slot := range inView {
		if t := &p.targets.shown[slot]; p.isExposed(l.Eye.Place, t) {
			l.accept(t.thing, t.place)
		}
	}
	p.scratch.slots = inView
}

// isExposed reports whether a clear ray reaches any sample point of a target.
func (p *System) isExposed(eye geom.Vec, t *target) bool {
	if len(t.samples) == 0 {
		return p.isClear(eye, t.place)
	}
	at := p.poses.Of(t.thing)
	return slices.ContainsFunc(t.samples, func(sample geom.Vec) bool { return p.isClear(eye, placeSample(at, sample)) })
}

func placeSample(at pose.Pose, sample geom.Vec) geom.Vec {
	if !at.Facing.IsZero() {
		sample = sample.Rotate(at.Facing)
	}
	return at.Place.Add(sample)
}
