package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
)

const (
	// A camera turns sweepRate degrees a tick, and lingers at each end of its sweep.
	sweepRate = 0.4
	linger    = fact.Second
	// cameraTurn is the most that it turns in a tick to catch up with its sweep or an intruder.
	cameraTurn = 1.5
)

func (g *Garrison) setUpWatching() {
	g.sweep, g.stare = tree.NewKind[struct{}](g.Trees, "sweep"), tree.NewKind[struct{}](g.Trees, "stare")
}

func (g *Garrison) workWatching() {
	for job := range g.sweep.Jobs() {
		spec := g.record(job.Agent).spec
		g.face(job.Agent, geom.Heading(spec.Facing+sweepAngle(spec.Sweep, job.Elapsed())))
	}
	for job := range g.stare.Jobs() {
		if place, known := g.intruderPlace(job.Agent); known {
			g.face(job.Agent, g.toward(job.Agent, place))
		}
	}
}

// sweepAngle returns how far from the middle of its sweep a camera points.
func sweepAngle(sweep float32, elapsed fact.Tick) float32 {
	quarter := fact.Tick(sweep/2/sweepRate) + linger/2
	phase := (elapsed + quarter) % (4 * quarter)
	fromMiddle := min(phase, 4*quarter-phase) - quarter
	return geom.Clamp(geom.Mul(float32(fromMiddle), sweepRate), -sweep/2, sweep/2)
}

// face turns a standing guard, or a camera, a step toward a direction.
func (g *Garrison) face(id fact.ID, direction geom.Vec) {
	switch pose := &g.Poses.Rows[id.Index()]; {
	case direction.IsZero():
	case !g.traits(id).Walks:
		pose.Facing = pose.Facing.TurnToward(direction, geom.Heading(cameraTurn))
	default:
		g.Nav.Face(id, direction)
	}
}

// intruderPlace is where a guard sees the intruder or else last knew them to be.
func (g *Garrison) intruderPlace(id fact.ID) (geom.Vec, bool) {
	if sight := g.Senses.Sight; sight.IsActive(id, g.Player.ID) {
		seen, _ := sight.Recall(id, g.Player.ID)
		return seen.Place, true
	}
	return g.facts.lastKnown.Value(id)
}
