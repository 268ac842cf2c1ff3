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
	// triesAtDoor is how often one who cannot open doors tries again before it skips a stop.
	triesAtDoor = 20
)

// patrols walks rounds and holds posts. Neither task ever reports, so the tree sleeps through every leg.
type patrols struct {
	sys    *core.Systems
	roster *Roster
	// The data of each task is its speed.
	patrol, post *tree.Kind[float32]
	progress     column.Column[patrolProgress]
	resting      []rest
	shutIn       *fact.Key[bool]
}

type patrolProgress struct {
	stop int32
	// tries counts the times running that a shut door has stopped it.
	tries int32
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
	p.shutIn = fact.New[bool](sys.Facts, "shut_in")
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
			p.shutIn.Remove(job.Agent)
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
	v.Flag("shut_in", "It cannot open doors, and waits at one that is in the way of its patrol or hold_post.", p.shutIn.Get)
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
		if !patrolling && p.post.Of(id) == nil || p.waitsAtDoor(id, ending.Travel) {
			continue
		}
		if spec := p.roster.record(id).spec; patrolling && len(spec.Patrol) > 0 {
			p.restAtStop(id, spec.Patrol, ending.Travel == nav.Arrived)
		} else if p.sys.Nav.Face(id, geom.Heading(spec.Facing)); ending.Travel == nav.Unreachable {
			p.restFor(id, retryAfter)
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

// waitsAtDoor keeps one whom a shut door has stopped trying the same leg for a while, and reports whether it does.
func (p *patrols) waitsAtDoor(id fact.ID, travel nav.Travel) bool {
	if !p.roster.Type(id).StoppedByDoors {
		return false
	}
	progress := p.progress.Ensure(id.Index())
	if travel == nav.Arrived || progress.tries >= triesAtDoor || !p.sys.Grid.Connected(p.sys.Place(id).Cell(), p.goal(id)) {
		progress.tries = 0
		p.shutIn.Remove(id)
		return false
	}
	progress.tries++
	p.shutIn.Set(id, true)
	p.restFor(id, retryAfter)
	return true
}

// goal is the end of the leg that a guard is on.
func (p *patrols) goal(id fact.ID) geom.Cell {
	spec := p.roster.record(id).spec
	if len(spec.Patrol) == 0 || p.post.Of(id) != nil {
		return spec.At
	}
	return spec.Patrol[p.progress.At(id.Index()).stop].At
}

func (p *patrols) nextLeg(job *tree.Job[float32]) {
	p.progress.Edit(job.Agent.Index()).restUntil = 0
	p.goTo(job, p.goal(job.Agent))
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
