package guard

import (
	"cmp"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

const (
	// hesitation is the most ticks before a patrol sets off, so that no two runs or guards are in lockstep.
	hesitation = 15
	// retryAfter is the wait after a stop or a post that could not be reached.
	retryAfter = fact.Second
)

// patrols walks rounds and holds posts. Neither task ever reports, so the tree sleeps through every leg.
type patrols struct {
	sys    *core.Systems
	roster *Roster
	// The data of each task is its speed.
	patrol, post *tree.Kind[float32]
	progress     column.Column[patrolProgress]
	resting      []rest
}

type patrolProgress struct {
	stop int32
	// restUntil tells the current rest from an earlier one that was cut short.
	restUntil fact.Tick
}

// rest is a patroller waiting at a stop.
type rest struct {
	id    fact.ID
	until fact.Tick
}

func newPatrols(v *Vocabulary) *patrols {
	sys := v.Sys
	p := &patrols{sys: sys, roster: v.Roster, patrol: tree.NewKind[float32](sys.Trees, "patrol"), post: tree.NewKind[float32](sys.Trees, "hold_post")}
	core.KeepColumn(sys, &p.progress)
	core.KeepSlice(sys, &p.resting)
	p.patrol.OnStart(func(job *tree.Job[float32]) {
		roll := sys.Dice(job.Agent)
		p.restFor(job.Agent, fact.Tick(roll.Between(1, hesitation)))
	})
	p.post.OnStart(func(job *tree.Job[float32]) { p.goTo(job, p.roster.record(job.Agent).spec.At) })
	for _, kind := range []*tree.Kind[float32]{p.patrol, p.post} {
		kind.OnEnd(func(job *tree.Job[float32], _ tree.Outcome) {
			p.progress.Ensure(job.Agent.Index()).restUntil = 0
			sys.Nav.Stop(job.Agent)
		})
	}
	v.Move("patrol", "Walks its round for ever. With no round it holds its post.", view.PatrolSpeed,
		func(pace Pace) tree.Node { return tree.TaskFrom(p.patrol, pace) }).NeverEnds()
	v.Move("hold_post", "Returns to where it was placed and keeps its facing, for ever.", view.PatrolSpeed,
		func(pace Pace) tree.Node { return tree.TaskFrom(p.post, pace) }).NeverEnds()
	v.Value("post", "Where it was placed.", value.Watched(func(r fact.Reader) (value.Place, bool) {
		r.NoSource() // A guard who is given another post starts its tree afresh.
		return value.Place{At: p.roster.record(r.Agent()).spec.At.Center()}, true
	}))
	v.Flag("has_round", "It has a patrol to walk.", func(r fact.Reader) bool {
		r.NoSource() // A guard who is given another round starts its tree afresh.
		return len(p.roster.record(r.Agent()).spec.Patrol) > 1
	})
	v.OnWork(p.work)
	return p
}

// reset starts a guard's round from its first stop.
func (p *patrols) reset(id fact.ID) { p.progress.Zero(id.Index()) }

// goTo has one who is shut in wait by the door, where it can slip out behind somebody.
func (p *patrols) goTo(job *tree.Job[float32], cell geom.Cell) {
	p.sys.Nav.Go(job.Agent, nav.Destination{Place: cell.Center(), Tolerance: 0.25, Speed: job.Data, Approach: p.roster.Type(job.Agent).StoppedByDoors})
}

// work touches only those who have just arrived or are resting.
func (p *patrols) work() {
	for _, ending := range p.sys.Nav.Finished() {
		id := ending.Agent
		patrolling := p.patrol.Of(id) != nil
		if spec := p.roster.record(id).spec; patrolling && len(spec.Patrol) > 0 {
			p.restAtStop(id, spec.Patrol, ending.Travel == nav.Arrived)
		} else if patrolling || p.post.Of(id) != nil {
			if p.sys.Nav.Face(id, geom.Heading(spec.Facing)); ending.Travel == nav.Unreachable {
				p.restFor(id, retryAfter)
			}
		}
	}
	resting := p.resting[:0]
	for _, r := range p.resting {
		if p.sys.Now < r.until {
			resting = append(resting, r)
		} else if job := cmp.Or(p.patrol.Of(r.id), p.post.Of(r.id)); job != nil && p.progress.At(r.id.Index()).restUntil == r.until {
			p.nextLeg(job)
		}
	}
	p.resting = resting
}

func (p *patrols) nextLeg(job *tree.Job[float32]) {
	spec, progress := p.roster.record(job.Agent).spec, p.progress.Edit(job.Agent.Index())
	if progress.restUntil = 0; len(spec.Patrol) == 0 || p.post.Of(job.Agent) != nil {
		p.goTo(job, spec.At)
	} else {
		p.goTo(job, spec.Patrol[progress.stop].At)
	}
}

func (p *patrols) restAtStop(id fact.ID, round []levels.Stop, arrived bool) {
	progress := p.progress.Edit(id.Index())
	stop, wait := &round[progress.stop], retryAfter
	if arrived {
		if wait = stop.Wait; stop.Turns {
			p.sys.Nav.Face(id, geom.Heading(stop.Facing))
		}
	}
	if !arrived || len(round) > 1 {
		progress.stop = (progress.stop + 1) % int32(len(round))
		p.restFor(id, wait)
	}
}

func (p *patrols) restFor(id fact.ID, wait fact.Tick) {
	until := p.sys.Now.Plus(wait)
	p.progress.Ensure(id.Index()).restUntil, p.resting = until, append(p.resting, rest{id, until})
}
