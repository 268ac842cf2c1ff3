package solve

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// mostGoals is how many of the nearest goals are considered at once.
const mostGoals = 6

// choices lists what to try from a new situation, which the match is in. After a tool, that is first of all the errand that it serves.
func (w *worker) choices(s *situation) (all []*choice) {
	if s.won {
		return nil
	}
	w.planner.Survey()
	if s.hints < len(w.options.Hints) {
		hint := w.hinted(w.options.Hints[s.hints])
		return w.variants(choice{from: s, errand: hint, credit: goalCredit, isHint: true, harms: w.harms(hint)}, s.chain == 0)
	}
	for i, c := range w.goals(s) {
		if s.chain == 0 {
			if c.rank += float32(i); s.midway && c.errand.plain() != s.toward.plain() {
				c.rank += strideCredit / 2
			}
		} else if c.errand.plain() != s.block.errand.plain() {
			continue
		}
		all = append(all, w.variants(c, s.chain == 0 && i < 2)...)
	}
	return all
}

// variants returns a choice as it is, more boldly, and perhaps at later times.
func (w *worker) variants(c choice, later bool) []*choice {
	bold := c
	bold.errand.bold, bold.rank = true, c.rank+2.5
	all := []*choice{&c, &bold}
	if later && c.errand.action != tail {
		far, _ := w.planner.Distance(w.match.Thief.Place().Cell(), c.errand.at)
		for i, delay := range [...]fact.Tick{25 * fact.Second, 60 * fact.Second} {
			delayed := c
			delayed.errand.after, delayed.rank = max(c.errand.after, w.match.Now+fact.Tick(far)*fact.Second/3)+delay, c.rank+float32(9+4*i)
			all = append(all, &delayed)
		}
	}
	return all
}

// goals lists the open goals, and the keys if one of them is locked away, in the order of a short tour.
func (w *worker) goals(s *situation) (all []choice) {
	const lockedRank, lockedTiles = 4, 1000
	m := w.match
	here := m.Thief.Place()
	open := slices.DeleteFunc(m.Goals.Open(nil), func(g view.Goal) bool { return g.Optional })
	slices.SortStableFunc(open, func(a, b view.Goal) int { return cmp.Compare(a.Place.DistSq(here), b.Place.DistSq(here)) })
	needsKey, length := false, map[errand]float32{}
	add := func(c choice) {
		far, locked := w.planner.Distance(here.Cell(), c.errand.at)
		if locked {
			needsKey, far, c.rank = true, geom.Abs(far)+lockedTiles, lockedRank
		}
		// What lies toward the exit is best left for the way out.
		length[c.errand], all = far-geom.Mul(0.4, w.fromExit(c.errand.at)), append(all, c)
	}
	for _, g := range open[:min(len(open), mostGoals)] {
		add(choice{from: s, errand: w.errandFor(g)})
	}
	if needsKey {
		for _, key := range w.pickups(levels.Key) {
			add(choice{from: s, errand: key, credit: stepCredit})
		}
	}
	slices.SortStableFunc(all, func(a, b choice) int { return cmp.Compare(length[a.errand], length[b.errand]) })
	return all
}

func (w *worker) errandFor(g view.Goal) errand {
	e := goTo(string(levels.Loot), g.Place.Cell())
	switch {
	case g.Kind == levels.GetOut:
		e.action, e.what = leave, string(levels.Exit)
	case g.Kind == levels.Tail:
		e.action, e.reach = tail, g.Reach-0.6
	case g.Use:
		e.action, e.what, e.reach = useGoal, string(levels.Spot), g.Reach-0.15
	}
	if !g.Guard.IsZero() {
		e.guard, e.what = w.match.Guards.Number(g.Guard), "person"
	}
	return e
}

// fromExit returns the straight distance to the nearest exit.
func (w *worker) fromExit(at geom.Cell) float32 {
	nearest := float32(2 * levels.MaxSide)
	for _, p := range w.match.Props.All(levels.Exit) {
		nearest = min(nearest, p.Center().Dist(at.Center()))
	}
	return nearest
}

// pickups lists the errands that fetch the nearest few things of a kind, leaving out keys that the player has the like of.
func (w *worker) pickups(kind levels.ThingKind) (all []errand) {
	for p := range w.match.Props.Each() {
		if p.Kind == kind && (kind != levels.Key || !w.match.Thief.HasKey(p.Name)) {
			all = append(all, goTo(string(kind), p.At))
		}
	}
	return nearest(all, w.match.Thief.Place(), mostGoals)
}

// nearest keeps the errands that are nearest a place, in that order.
func nearest(errands []errand, place geom.Vec, count int) []errand {
	slices.SortStableFunc(errands, func(a, b errand) int { return cmp.Compare(a.at.Center().DistSq(place), b.at.Center().DistSq(place)) })
	return errands[:min(len(errands), count)]
}

// harms reports whether an errand costs the rating Ghost.
func (w *worker) harms(e errand) bool {
	id, present := w.match.Guards.ByNumber(e.guard)
	return e.action == takeDown && present && w.match.Guards.Type(id).Walks
}
