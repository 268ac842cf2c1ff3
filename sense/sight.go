package sense

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

// runSight passes over the sensors that hold nothing and have no target in
// reach, which in a big level is nearly all of them.
func (p *System) runSight(due []turn) {
	s, poses := p.Sight, p.poses.Rows
	for _, t := range due {
		if uint(t.carrier) < uint(len(poses)) && s.sightings.isEmpty(int(t.sensor)) {
			place := poses[t.carrier].Place
			square := p.targets.squareOf(place).key()
			if p.targets.near.isEmpty(square) || !p.targets.anyWithin(square, place, t.reach) {
				continue
			}
		}
		s.look(int(t.sensor))
	}
}

// gatherTargets is the gather step of sight.
func (p *System) gatherTargets(l *Look) {
	index := int(l.Sensor.index)
	row := &p.Sight.sensors.rows[index]
	inView := p.scratch.rows[:0]
	for near := range p.targets.near.all(p.targets.squareOf(l.Eye.Place).key()) {
		t := &p.targets.shown[*near]
		cone := row.cone
		if row.loseCone != cone && p.Sight.sightingBy(index, t.thing) != nil {
			cone = row.loseCone
		}
		if t.thing != row.agent && t.thing != row.Mount && cone.Overlaps(l.Eye, t.place, t.radius()) {
			inView = append(inView, *near)
		}
	}
	// The grid lists targets in the order of their arrival, which a restore does not keep.
	slices.Sort(inView)
	for _, slot := range inView {
		if t := &p.targets.shown[slot]; p.isExposed(l.Eye.Place, t) {
			l.admit(t.thing, t.place)
		}
	}
	p.scratch.rows = inView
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
