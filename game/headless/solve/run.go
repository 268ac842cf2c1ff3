package solve

import (
	"fmt"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/snapshot"
	"tiptoe/game/headless/solve/plan"
	"tiptoe/levels"
)

const (
	// mostSetbacks is how often one errand may go back and plan again, and mostDeadEnds how often it may then find no route.
	mostSetbacks, mostDeadEnds = 8, 2
	// After fussyFor setbacks a guard's suspicion is no longer one.
	fussyFor      = 3
	checkpointGap = 2 * fact.Second
)

// errandRun is one errand being played, with the moments that it can go back to.
type errandRun struct {
	*worker
	errand errand
	recording
	checkpoints []checkpoint
	bans        []plan.Ban
	// partial is set if the errand is too far off, and only a part of the way was walked.
	partial bool

	// What a failure leaves to learn from: the search that found no route from the start, or else the last setback.
	obstacles []plan.Obstacle
	refuges   []plan.Refuge
	reach     plan.Reach
	setback   *setback
}

type checkpoint struct {
	match         snapshot.Part
	now           fact.Tick
	inputs, tools int
}

// setback is where a route went wrong in the real match.
type setback struct {
	place geom.Vec
	tick  fact.Tick
	guard int
	what  string
}

// play runs the errand from the match's present state, and reports whether it came off.
func (r *errandRun) play() bool {
	r.mark()
	back, deadEnds := checkpointGap, 0
	for !r.stopped {
		route, found := r.plan()
		switch {
		case found:
			before := r.setback
			if r.setback = r.walk(route); r.setback == nil {
				return true
			}
			if back *= 2; before == nil || r.setback.tick > before.tick+checkpointGap {
				back = checkpointGap // It got further, so this is a new trouble.
			}
			r.ban(r.setback)
		case len(r.checkpoints) == 1:
			r.obstacles, r.refuges, r.reach = r.planner.Obstacles(), r.planner.Refuges(), r.planner.Reach()
			return false
		default:
			back, deadEnds = back*4, deadEnds+1
		}
		if len(r.bans) > mostSetbacks || deadEnds > mostDeadEnds {
			return false
		}
		r.rewind(r.setback.tick - back)
	}
	return false
}

// gatherCoins has a player who came for a coin take those that lie beside it too.
func (r *errandRun) gatherCoins() {
	const beside, most = 3, 8
	for range most {
		coins := r.pickups(levels.Coin)
		if len(coins) == 0 || coins[0].at.Center().Dist(r.match.Thief.Place()) > beside {
			return
		}
		next := errandRun{worker: r.worker, errand: coins[0], recording: r.recording}
		if !next.play() {
			next.rewind(0)
			return
		}
		r.recording = next.recording
	}
}

// plan finds a route from the last checkpoint, and leaves the match there if it does.
func (r *errandRun) plan() (plan.Route, bool) {
	style := plan.Careful
	if r.errand.bold {
		style = plan.Bold
	}
	goal := r.goal(r.errand)
	r.planner.Begin(r.errand.guard, style, r.bans)
	route, found := r.planner.Find(goal)
	r.checkpoints[len(r.checkpoints)-1].match.Restore()
	return route, found
}

// walk plays a route and does what the errand came for. It returns what went wrong, if anything.
func (r *errandRun) walk(route plan.Route) *setback {
	m := r.match
	d := driver{worker: r.worker, recording: &r.recording, fussy: !r.errand.bold && len(r.bans) < fussyFor}
	goals := int(m.Goals.Progress())
	for _, step := range route.Steps {
		if m.Now >= r.checkpoints[len(r.checkpoints)-1].now+checkpointGap && !m.Thief.Hiding {
			r.mark()
		}
		if trouble := d.take(step); trouble != nil || hasWon(m) {
			return trouble
		}
		if r.errand.action == tail && int(m.Goals.Progress()) > goals && !m.Thief.Hiding {
			break
		}
	}
	if r.partial = route.Partial; !r.partial {
		if trouble := d.finish(r.errand); trouble != nil || hasWon(m) {
			return trouble
		}
	}
	end := m.Snapshot()
	r.planner.Begin(noGuard, plan.Bold, nil)
	survives := r.planner.Survives()
	if end.Restore(); !survives {
		return d.fail(noGuard, "there was no safe way on")
	}
	return nil
}

func (r *errandRun) mark() {
	r.checkpoints = append(r.checkpoints, checkpoint{r.match.Snapshot(), r.match.Now, len(r.inputs), len(r.tools)})
}

// rewind goes back to the last checkpoint at or before a tick, or else the first.
func (r *errandRun) rewind(tick fact.Tick) {
	keep := slices.IndexFunc(r.checkpoints, func(c checkpoint) bool { return c.now > tick })
	if keep >= 0 {
		r.checkpoints = r.checkpoints[:max(keep, 1)]
	}
	last := r.checkpoints[len(r.checkpoints)-1]
	last.match.Restore()
	r.inputs, r.tools = r.inputs[:last.inputs], r.tools[:last.tools]
}

// ban keeps later routes from the place of a setback, for longer each time that it happens there.
func (r *errandRun) ban(s *setback) {
	span := fact.Second / 2
	for _, earlier := range r.bans {
		if earlier.Place.Dist(s.place) < 2 {
			span *= 3
		}
	}
	r.bans = append(r.bans, plan.Ban{Place: s.place, From: s.tick - min(span, checkpointGap/2), To: s.tick + span})
}

// left is how many tiles short of its goal the errand was stopped.
func (r *errandRun) left() float32 {
	switch {
	case r.reach.Has(r.errand.at):
		return 0
	case len(r.obstacles) > 0:
		return r.obstacles[0].Left
	case r.setback != nil:
		return r.setback.place.Dist(r.errand.at.Center())
	}
	return 2 * levels.MaxSide
}

// explain says why the errand failed.
func (r *errandRun) explain() string {
	head := fmt.Sprint("On the way to ", r.errand, ", ")
	switch {
	case r.reach.Has(r.errand.at) && !r.errand.follows():
		return head + "it could get there, but never do it unseen and get away"
	case len(r.obstacles) > 0:
		return head + r.describe(r.obstacles[0])
	case r.setback == nil && len(r.refuges) > 0:
		return head + fmt.Sprint("it got no further than ", r.refuges[0].At)
	case r.setback == nil:
		if far, _ := r.planner.Distance(r.match.Thief.Place().Cell(), r.errand.at); far < 0 {
			return head + "walls cut it off"
		}
		return head + "it found nowhere safe to stand"
	case r.setback.guard != noGuard:
		return fmt.Sprintf("%s%s %s at %v", head, guardName(r.match, r.setback.guard), r.setback.what, r.setback.place.Cell())
	}
	return fmt.Sprintf("%s%s at %v", head, r.setback.what, r.setback.place.Cell())
}

func (r *errandRun) describe(o plan.Obstacle) string {
	switch o.Cause {
	case plan.Beam:
		return fmt.Sprintf("the beam of the laser at %v crosses %v", o.Laser, o.At)
	case plan.Lock:
		return fmt.Sprint("it had no key to the door at ", o.At)
	}
	does := map[plan.Cause]string{plan.SeenNear: "watches", plan.SeenInLight: "watches the light on", plan.Heard: "would hear a step on", plan.InTheWay: "blocks"}
	return fmt.Sprintf("%s at %v %s %v", guardName(r.match, int(o.Guard.Number)), o.Guard.Place.Cell(), does[o.Cause], o.At)
}
