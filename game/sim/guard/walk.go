package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/tree"
	"tiptoe/game/sim/core"
)

const (
	// steerEvery is how often a walk looks whether its goal has moved.
	steerEvery = 10
	// retryEvery is how often one who stays with a goal, but was stopped short of it, tries again.
	retryEvery = fact.Second
)

// Walk is a kind of task that heads for a place which may move meanwhile. With no way there, it goes as near as it can.
type Walk struct {
	Name, About      string
	Speed, Tolerance float32
	Goal             func(fact.ID) (geom.Vec, bool)
	// Spreads sends each walker to a free tile of its own near the goal.
	Spreads bool
	// Ended is called when the trip ends, there or as near as can be. Without it the task stays with its goal.
	Ended func(fact.ID)
}

type walkState struct {
	speed float32
	goal  geom.Vec
}

// walker works one kind of walk.
type walker struct {
	Walk
	sys    *core.Systems
	roster *Roster
	kind   *tree.Kind[walkState]
}

// Walk adds a walk, and returns a test of whether a guard is on it.
func (v *Vocabulary) Walk(walk Walk) (walking func(fact.ID) bool) {
	w := &walker{walk, v.Sys, v.Roster, tree.NewKind[walkState](v.Sys.Trees, walk.Name)}
	w.kind.OnStart(func(job *tree.Job[walkState]) {
		if goal, found := w.Goal(job.Agent); found {
			w.setOut(job, goal)
		} else {
			job.Fail()
		}
	})
	w.kind.OnEnd(func(job *tree.Job[walkState], _ tree.Outcome) { w.sys.Nav.Stop(job.Agent) })
	word := v.Move(w.Name, w.About, w.Speed, func(pace Pace) tree.Node {
		return tree.TaskFrom(w.kind, func(id fact.ID) (walkState, bool) {
			speed, paced := pace(id)
			return walkState{speed: speed}, paced
		})
	})
	if w.Ended == nil {
		word.NeverSucceeds()
	}
	v.OnWork(w.work)
	return func(id fact.ID) bool { return w.kind.Of(id) != nil }
}

func (w *walker) setOut(job *tree.Job[walkState], goal geom.Vec) {
	if job.Data.goal = goal; w.Spreads {
		if free, found := w.sys.Nav.FreeGoal(job.Agent, goal, 6); found {
			goal = free
		}
	}
	w.sys.Nav.Go(job.Agent, nav.Destination{Place: goal, Tolerance: w.Tolerance, Speed: job.Data.speed, Approach: true})
}

func (w *walker) work() {
	for job := range w.kind.Jobs() {
		id := job.Agent
		moving := w.sys.Nav.Travel().Peek(id) == nav.Moving
		if moving && job.Elapsed()%steerEvery != 0 {
			continue
		}
		// The further away a goal is, the more it may drift before it is worth a new route.
		goal, found := w.Goal(id)
		drift := max(0.3, geom.Mul(0.2, w.sys.Place(id).Dist(goal)))
		switch {
		case found && goal.DistSq(job.Data.goal) > drift*drift:
			w.setOut(job, goal)
		case moving:
		case w.Ended == nil && job.Elapsed()%retryEvery == 0 && w.sys.Place(id).Dist(job.Data.goal) > armsReach:
			w.setOut(job, job.Data.goal)
		case w.Ended == nil:
			w.roster.Face(id, w.sys.Toward(id, job.Data.goal))
		default:
			w.Ended(id)
			job.Succeed()
		}
	}
}
