package guard

import (
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/tree"
)

// round is a patrol or a watch at a post. Neither ever reports, so the tree sleeps through every leg.
type round struct{ speed float32 }

// rest is a patroller waiting at a stop.
type rest struct {
	id    fact.ID
	until fact.Tick
}

const (
	// hesitation is the most ticks before a patrol sets off, so that no two runs or guards are in lockstep.
	hesitation = 15
	// retryAfter is the wait after a stop that could not be reached.
	retryAfter = fact.Second
)

func (g *Garrison) setUpPatrols() {
	g.patrol, g.post = tree.NewKind[round](g.Trees, "patrol"), tree.NewKind[round](g.Trees, "hold_post")
	g.patrol.OnStart(func(job *tree.Job[round]) {
		roll := g.Dice(job.Agent)
		g.restFor(job.Agent, fact.Tick(roll.Between(1, hesitation)))
	})
	g.post.OnStart(g.returnToPost)
	for _, kind := range []*tree.Kind[round]{g.patrol, g.post} {
		kind.OnEnd(func(job *tree.Job[round], _ tree.Outcome) {
			g.record(job.Agent).restUntil = 0
			g.Nav.Stop(job.Agent)
		})
	}
}

func (g *Garrison) nextLeg(job *tree.Job[round]) {
	r := g.record(job.Agent)
	if len(r.spec.Patrol) == 0 {
		g.returnToPost(job)
		return
	}
	g.goTo(job, r.spec.Patrol[r.stop].At)
}

func (g *Garrison) returnToPost(job *tree.Job[round]) { g.goTo(job, g.record(job.Agent).spec.At) }

func (g *Garrison) goTo(job *tree.Job[round], cell geom.Cell) {
	g.Nav.Go(job.Agent, nav.Destination{Place: cell.Center(), Tolerance: 0.25, Speed: job.Data.speed})
}

// workPatrols touches only those who have just arrived or are resting.
func (g *Garrison) workPatrols() {
	for _, ending := range g.Nav.Finished() {
		id := ending.Agent
		patrolling := g.patrol.Of(id) != nil
		if spec := g.record(id).spec; patrolling && len(spec.Patrol) > 0 {
			g.restAtStop(id, ending.Travel == nav.Arrived)
		} else if patrolling || g.post.Of(id) != nil {
			g.Nav.Face(id, geom.Heading(spec.Facing))
		}
	}
	resting := g.resting[:0]
	for _, r := range g.resting {
		if g.Now < r.until {
			resting = append(resting, r)
		} else if job := g.patrol.Of(r.id); job != nil && g.record(r.id).restUntil == r.until {
			g.record(r.id).restUntil = 0
			g.nextLeg(job)
		}
	}
	g.resting = resting
}

func (g *Garrison) restAtStop(id fact.ID, arrived bool) {
	r := g.record(id)
	stop, wait := &r.spec.Patrol[r.stop], retryAfter
	if arrived {
		wait = stop.Wait
		if stop.Turns {
			g.Nav.Face(id, geom.Heading(stop.Facing))
		}
	}
	if arrived && len(r.spec.Patrol) == 1 {
		return
	}
	r.stop = (r.stop + 1) % int32(len(r.spec.Patrol))
	g.restFor(id, wait)
}

func (g *Garrison) restFor(id fact.ID, wait fact.Tick) {
	r := g.record(id)
	r.restUntil = g.Now.Plus(wait)
	g.resting = append(g.resting, rest{id, r.restUntil})
}

// Patrols reports whether a guard's tree has a patrol in it.
func (g *Garrison) Patrols(id fact.ID) bool {
	if g.record(id).spec.Tree == "" {
		return g.traits(id).Patrols
	}
	return slices.ContainsFunc(g.Trees.Trace(id).Nodes, func(n tree.TraceNode) bool { return strings.Contains(n.Label, "patrol") })
}
