package solve

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/solve/plan"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
)

const (
	// mostObstacles is how many of the obstacles nearest a goal are dealt with, and longestChain with how many tools in a row.
	mostObstacles, longestChain = 5, 4
	// gain is how many tiles nearer a tool must let the player rest, to count as a step forward.
	gain = 4
	// takedownReach leaves a margin on the game's own.
	takedownReach = 1.2
)

// remedies works out the tools that might clear the way for an errand that failed.
type remedies struct {
	*worker
	failed  *choice
	refuges []plan.Refuge
	block   *block
	found   []*choice
}

// remedies lists them. The match is in the situation that the errand failed from.
func (w *worker) remedies(failed *choice, run *errandRun) []*choice {
	from := failed.from
	w.planner.Survey()
	r := remedies{worker: w, failed: failed, refuges: run.refuges, block: &block{failed.errand, 2 * levels.MaxSide, run.reach}}
	if from.chain > 0 {
		r.block.closest = from.block.closest
	}
	if len(r.refuges) > 0 {
		best := r.refuges[0]
		if from.chain > 0 && best.Left < r.block.closest-gain && !from.hasReached(best.At) {
			r.add(goTo("refuge", best.At), -stepCredit).credit = stepCredit
		}
		r.block.closest = min(r.block.closest, best.Left)
		later := goTo("refuge", best.At)
		later.after = max(best.Since, from.now+80*fact.Second)
		if from.chain < longestChain {
			r.add(later, r.waitRank())
		}
	}
	if from.chain == longestChain {
		return r.found
	}
	obstacles := run.obstacles
	if len(obstacles) == 0 && run.setback != nil {
		obstacles = r.blame(run.setback)
	}
	for i, o := range obstacles[:min(len(obstacles), mostObstacles)] {
		r.against(o, geom.Mul(0.6, float32(i))+min(geom.Mul(0.1, o.Left-obstacles[0].Left), 3))
	}
	if len(obstacles) > 0 {
		r.devices(obstacles[0].At.Center())
	} else {
		r.devices(failed.errand.at.Center())
	}
	return r.found
}

// add offers a tool, unless the failed search has shown that the player cannot get to it.
func (r *remedies) add(e errand, rank float32) *choice {
	const doubt = 10
	c := &choice{from: r.failed.from, errand: e, rank: rank, block: r.block, harms: r.harms(e)}
	reached := r.reaches(e.at) || e.follows() && r.hasRound(e.guard)
	if !reached {
		c.rank += doubt
	}
	if reached || !r.block.reach.Whole {
		r.found = append(r.found, c)
	}
	return c
}

func (r *remedies) reaches(cell geom.Cell) bool {
	return r.block.reach.IsEmpty() || r.block.reach.Touches(cell)
}

func (r *remedies) hasRound(guard int) bool {
	spec, _ := r.match.Guards.Spec(guard)
	return len(spec.Patrol) > 0
}

// waitRank is that of waiting a long time, which helps above all where a place keeps hours.
func (r *remedies) waitRank() float32 {
	if r.level.Clock.IsSet() {
		return 3
	}
	return 12
}

// blame makes an obstacle of a setback that the forecast did not foresee.
func (r *remedies) blame(s *setback) []plan.Obstacle {
	guard, present := r.match.Guards.View(s.guard)
	if !present {
		return nil
	}
	watcher := plan.Watcher{Pose: guard.Pose, Number: int32(s.guard), Walks: r.match.Guards.Type(guard.ID).Walks}
	return []plan.Obstacle{{Cause: plan.SeenInLight, At: s.place.Cell(), Guard: watcher}}
}

// against adds the tools that bear on one obstacle.
func (r *remedies) against(o plan.Obstacle, rank float32) {
	switch o.Cause {
	case plan.Lock:
		for i, key := range r.pickups(levels.Key) {
			r.add(key, rank+1+float32(i)).credit = stepCredit / 2
		}
		return
	case plan.Beam:
		for _, p := range r.match.Props.Near(o.Laser.Center(), 0) {
			r.add(use(p), rank)
		}
		return
	}
	r.lamps(o, rank)
	fell := errand{action: takeDown, what: "guard", at: o.Guard.Place.Cell(), reach: takedownReach, guard: int(o.Guard.Number)}
	if r.add(fell, rank+0.5); !o.Guard.Walks {
		return
	}
	if r.match.Thief.Coins == 0 {
		for i, coin := range r.pickups(levels.Coin) {
			r.add(coin, rank+1+float32(3*i))
		}
		return
	}
	for i, lure := range r.lures(o) {
		r.add(lure, rank+1.5+geom.Mul(0.8, float32(i)))
	}
}

// lamps adds those that light an obstacle's cell, and those that its guard would leave its post to light again.
func (r *remedies) lamps(o plan.Obstacle, rank float32) {
	const furthest = 16
	place, tiles := o.At.Center(), r.planner.Map()
	for _, p := range r.match.Props.Near(place, furthest) {
		switch {
		case p.Kind != levels.Lamp || p.Off:
		case o.Cause == plan.SeenInLight && p.Center().Dist(place) < p.Radius && tiles.Clear(p.Center(), place):
			r.add(use(p), rank+0.5+p.Center().Dist(place)/p.Radius)
		case o.Guard.Walks && o.Guard.Cone != nil && o.Guard.Cone.Contains(o.Guard.Pose, p.Center()) && tiles.Clear(o.Guard.Place, p.Center()):
			r.add(use(p), rank+2)
		}
	}
}

// devices adds the things that do something when used, such as a bell, whatever that is: the uniforms nearest the player, and the rest nearest a place.
func (r *remedies) devices(place geom.Vec) {
	const count = 6
	m := r.match
	var uniforms, others []errand
	for p := range m.Props.Each() {
		switch {
		case !isDevice(p) || m.Props.Prompt(p, m.Thief) == "" || !r.reaches(p.At):
		case p.Kind == levels.Uniform:
			uniforms = append(uniforms, use(p))
		default:
			others = append(others, use(p))
		}
	}
	for i, e := range nearest(uniforms, m.Thief.Place(), count) {
		r.add(e, 0.3+float32(i))
	}
	for i, e := range nearest(others, place, count) {
		r.add(e, 1+geom.Mul(0.7, float32(i)))
	}
}

func isDevice(p *prop.Prop) bool {
	return !p.Off && !slices.Contains([]levels.ThingKind{levels.Door, levels.Lamp, levels.HidingPlace, levels.Laser}, p.Kind)
}
