package solve

import (
	"cmp"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/headless/solve/plan"
	"tiptoe/game/sim/tool"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

// lures returns the few most promising throws that would call an obstacle's guard away, each from a refuge.
func (r *remedies) lures(o plan.Obstacle) (throws []errand) {
	const count, apart, furthestStand, mostStands = 4, 3, 14, 80
	guard := o.Guard.Place
	stands := slices.DeleteFunc(slices.Clone(r.refuges), func(s plan.Refuge) bool { return s.At.Center().Dist(guard) > furthestStand })
	stands = stands[:min(len(stands), mostStands)]
	type lure struct {
		stand, aim geom.Cell
		worth      float32
	}
	var all []lure
	for i := range 11 * 11 {
		aim := guard.Cell().Add(geom.C(i%11-5, i/11-5))
		if r.planner.Map().Tile(aim) != world.Floor || aim.Center().Dist(guard) < 2 || !r.carries(aim, guard) {
			continue
		}
		if at := slices.IndexFunc(stands, func(s plan.Refuge) bool { return r.lands(s.At, aim) }); at >= 0 {
			all = append(all, lure{stands[at].At, aim, r.worth(o, stands[at], aim)})
		}
	}
	slices.SortStableFunc(all, func(a, b lure) int { return cmp.Compare(b.worth, a.worth) })
	for _, l := range all {
		if len(throws) < count && !slices.ContainsFunc(throws, func(e errand) bool { return e.aim.Center().Dist(l.aim.Center()) < apart }) {
			throws = append(throws, errand{action: throw, what: "throw", at: l.stand, aim: l.aim, guard: int(o.Guard.Number)})
		}
	}
	return throws
}

// worth scores a throw: the guard should end up far from the way through, and with its back to it.
func (r *remedies) worth(o plan.Obstacle, stand plan.Refuge, aim geom.Cell) float32 {
	spot := aim.Center()
	onward, _ := r.planner.Distance(aim, r.failed.errand.at)
	backTurned := spot.Sub(o.Guard.Place).Unit().Dot(spot.Sub(o.At.Center()).Unit())
	return min(spot.Dist(o.At.Center()), 6) + min(spot.Dist(stand.At.Center()), 6) + geom.Mul(2, backTurned) +
		min(onward-o.Left, 3) - geom.Mul(0.3, stand.Left-o.Left)
}

// lands reports whether a coin can be thrown from one cell into another, and far enough off to be of use.
func (w *worker) lands(from, aim geom.Cell) bool {
	gap := from.Center().Dist(aim.Center())
	return gap >= 3 && gap < 10 && tool.Landing(w.planner.Map(), from.Center(), aim.Center()).Cell() == aim
}

// carries reports whether a coin that lands in a cell is heard at a place.
func (w *worker) carries(aim geom.Cell, place geom.Vec) bool {
	w.planner.Map().Spread(aim.Center(), view.CoinReach-0.3)
	_, heard := w.planner.Map().SoundDistance(place)
	return heard
}
