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
		if uint(t.carrier) >= uint(len(poses)) || s.sightings.Len(int(t.sensor)) > 0 {
			possible = append(possible, scheduledLook{sensor: t.sensor, carrier: -1})
		} else if g.near[g.squareOf(poses[t.carrier].Place).key()] > 0 {
			possible = append(possible, t)
		}
	}
	looks := possible[:0]
	for _, t := range possible {
		// A mount with no facing borrows its agent's, which only a full look knows.
		if t.carrier < 0 || poses[t.carrier].Facing.IsZero() || p.anyMayBeIn(t.cone, poses[t.carrier]) {
			looks = append(looks, t)
		}
	}
	for batch := range slices.Chunk(looks, lookBatch) {
		p.prefetch(batch)
		for _, t := range batch {
			s.look(int(t.sensor))
		}
	}
	p.scratch.possible = possible
}

// lookBatch is how many looks are prefetched at a time.
const lookBatch = 16

// prefetch reads what some looks are about to need, so that their cache misses overlap.
func (p *System) prefetch(looks []scheduledLook) {
	s, sum := p.Sight, 0
	for _, t := range looks {
		row := &s.sensors.Rows()[t.sensor]
		sum += int(row.Every) + int(p.things.At(row.agent.Index()).team)
		if held := s.sightings.At(int(t.sensor)); len(held) > 0 {
			sum += int(held[0].Time + held[len(held)-1].Time)
		}
		if percepts := s.percepts.Peek(row.agent); len(percepts) > 0 {
			sum += int(percepts[0].Attitude + percepts[len(percepts)/2].Attitude + percepts[len(percepts)-1].Attitude)
			sum += int(s.traces.Peek(row.agent)[len(percepts)-1].Time)
		}
	}
	p.scratch.fetched = sum
}

func (p *System) anyMayBeIn(cone *Cone, eye pose.Pose) bool {
	p.scratch.slots = p.targets.mayBeIn(cone, eye, p.scratch.slots[:0])
	return len(p.scratch.slots) > 0
}

// gatherTargets is the gather step of sight.
func (p *System) gatherTargets(l *Look) {
	index := int(l.Sensor.index)
	row := &p.Sight.sensors.Rows()[index]
	widest, held := row.loseCone, p.Sight.sightings.At(index)
	if len(held) == 0 {
		widest = row.cone
	}
	near := p.targets.mayBeIn(widest, l.Eye, p.scratch.slots[:0])
	// The grid lists targets in the order of their arrival, which a restore does not keep.
	slices.Sort(near)
	for _, slot := range near {
		t, m, cone := &p.targets.shown[slot], &p.targets.marks[slot], row.cone
		if widest != cone && findSighting(held, t.thing) >= 0 {
			cone = widest
		}
		if t.thing != row.agent && t.thing != row.Mount && cone.Overlaps(l.Eye, m.place, m.radius) && p.isExposed(l.Eye.Place, t, m.place) {
			l.accept(t.thing, m.place)
		}
	}
	p.scratch.slots = near
}

// isExposed reports whether a clear ray reaches any sample point of a target.
func (p *System) isExposed(eye geom.Vec, t *target, place geom.Vec) bool {
	if len(t.samples) == 0 {
		return p.isClear(eye, place)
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
