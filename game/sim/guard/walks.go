package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/tree"
)

// steerEvery is how often a walk looks whether its goal has moved.
const steerEvery = 10

// walk is a kind of task that heads for a place which may move meanwhile.
type walk struct {
	name, about      string
	speed, tolerance float32
	goal             func(fact.ID) (geom.Vec, bool)
	// spreads sends each walker to a free tile of its own near the goal.
	spreads bool
	// ended is called when the trip ends, there or as near as can be. Without it the task stays with its goal.
	ended func(fact.ID)
	kind  *tree.Kind[trip]
}

type trip struct {
	speed float32
	goal  geom.Vec
}

func (g *Garrison) setUpWalks() {
	g.walks = []*walk{
		{
			name: "chase", about: "Runs after the intruder, and never ends.",
			speed: 4.3, tolerance: 0.6, goal: g.intruderPlace,
		}, {
			name: "pursue", about: "Runs to the last known place, and so makes at_last_known true.",
			speed: 4.3, tolerance: 0.6, goal: g.facts.lastKnown.Value, spreads: true,
			ended: func(id fact.ID) { g.facts.clue.Set(id, reachedClue) },
		}, {
			name: "investigate", about: "Walks to the lead, and so makes at_lead true.",
			speed: 2.1, tolerance: 0.8, goal: g.facts.leadPlace.Value, spreads: true,
			ended: func(id fact.ID) { g.facts.leadReached.Set(id, true) },
		}, {
			name: "track", about: "Follows the scent to its end.",
			speed: 2.5, tolerance: 0.4, ended: func(fact.ID) {},
			goal: func(id fact.ID) (geom.Vec, bool) {
				mark, found := g.scent.Recall(id, g.Player.ID)
				return mark.Place, found
			},
		},
	}
	for _, w := range g.walks {
		w.kind = tree.NewKind[trip](g.Trees, w.name)
		w.kind.OnStart(func(job *tree.Job[trip]) {
			if goal, found := w.goal(job.Agent); found {
				g.setOut(w, job, goal)
			} else {
				job.Fail()
			}
		})
		w.kind.OnEnd(func(job *tree.Job[trip], _ tree.Outcome) { g.Nav.Stop(job.Agent) })
	}
}

func (g *Garrison) setOut(w *walk, job *tree.Job[trip], goal geom.Vec) {
	job.Data.goal = goal
	if w.spreads {
		if free, found := g.Nav.FreeGoal(job.Agent, goal, 6); found {
			goal = free
		}
	}
	g.Nav.Go(job.Agent, nav.Destination{Place: goal, Tolerance: w.tolerance, Speed: job.Data.speed})
}

func (g *Garrison) workWalk(w *walk) {
	for job := range w.kind.Jobs() {
		id := job.Agent
		moving := g.Nav.Travel().Peek(id) == nav.Moving
		if moving && job.Elapsed()%steerEvery != 0 {
			continue
		}
		// The further away a goal is, the more it may drift before it is worth a new route.
		goal, found := w.goal(id)
		drift := max(0.3, geom.Mul(0.2, g.Place(id).Dist(goal)))
		switch {
		case found && goal.DistSq(job.Data.goal) > drift*drift:
			g.setOut(w, job, goal)
		case moving:
		case w.ended == nil:
			g.face(id, g.toward(id, job.Data.goal))
		default:
			w.ended(id)
			job.Succeed()
		}
	}
}
