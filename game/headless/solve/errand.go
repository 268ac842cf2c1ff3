package solve

import (
	"fmt"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/solve/plan"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// action is what the player does at the end of an errand's route.
type action uint8

const (
	arrive   action = iota
	leave           // Stand at an exit until the run is won.
	useProp         // Press Use at a prop.
	useGoal         // Press Use at a goal's spot or guard.
	throw           // Throw a coin.
	takeDown        // Fell a guard, or cut a camera's wire.
	tail            // Keep near a guard.
)

const noGuard = -1

// errand is one thing to go and do. Equal errands are the same.
type errand struct {
	action action
	// what names its object: a kind of thing, or some words.
	what  string
	at    geom.Cell
	reach float32
	// guard, if there is one, is whom it is about. A throw waits for that guard to be in earshot of aim.
	guard int
	aim   geom.Cell
	// after is the earliest tick at which to do it.
	after fact.Tick
	bold  bool
}

func goTo(what string, at geom.Cell) errand { return errand{what: what, at: at, guard: noGuard} }

func use(p *prop.Prop) errand {
	return errand{action: useProp, what: string(p.Kind), at: p.At, guard: noGuard}
}

func (e errand) String() string { return fmt.Sprint("the ", e.what, " at ", e.at) }

// plain returns the errand without its choice of time and style.
func (e errand) plain() errand {
	if e.after, e.bold = 0, false; e.follows() {
		e.at = geom.Cell{}
	}
	return e
}

func (e errand) follows() bool { return e.guard != noGuard && e.action != throw }

// isDeed reports whether the errand ends in something that nobody who belongs here would do.
func (e errand) isDeed() bool {
	return e.action != arrive && e.action != tail && e.what != string(levels.Uniform) || e.what == string(levels.Loot)
}

// goal says where an errand's route may end. Call it before the forecast spoils the match.
func (w *worker) goal(e errand) plan.Goal {
	goal := plan.Goal{Toward: func(fact.Tick) geom.Cell { return e.at }, Ends: e.action == leave, Deed: e.isDeed()}
	var met func(geom.Cell, fact.Tick) bool
	switch {
	case e.follows():
		goal.Toward, met = w.follow(e)
		if e.action == tail {
			goal.Stay = 20 * fact.Second
		}
	case e.action == throw:
		met = w.canThrow(e)
	case e.action == useProp || e.action == useGoal:
		stands := w.standsFor(e)
		met = func(cell geom.Cell, _ fact.Tick) bool { return slices.Contains(stands, cell) }
	default:
		met = func(cell geom.Cell, _ fact.Tick) bool { return cell == e.at }
	}
	goal.Met = func(cell geom.Cell, tick fact.Tick) bool { return tick >= e.after && met(cell, tick) }
	return goal
}

// follow returns where to make for and where to be, for an errand whose guard may be on the move.
func (w *worker) follow(e errand) (func(fact.Tick) geom.Cell, func(geom.Cell, fact.Tick) bool) {
	const retarget = 2 * fact.Second
	forecast := &w.planner.Forecast
	toward := func(tick fact.Tick) geom.Cell {
		if guard := forecast.Guard(e.guard, tick-(tick-forecast.Start())%retarget); guard != nil {
			return guard.Place.Cell()
		}
		return e.at
	}
	return toward, func(cell geom.Cell, tick fact.Tick) bool {
		guard := forecast.Guard(e.guard, tick)
		if guard == nil || guard.Place.DistSq(cell.Center()) > e.reach*e.reach || !w.planner.Map().Clear(cell.Center(), guard.Place) {
			return false
		}
		switch e.action {
		case tail:
			return guard.Moving
		case takeDown:
			return guard.Cone == nil && guard.Walks || guard.Facing.Dot(cell.Center().Sub(guard.Place)) < 0.05
		}
		return true
	}
}

func (w *worker) canThrow(e errand) func(geom.Cell, fact.Tick) bool {
	return func(cell geom.Cell, tick fact.Tick) bool {
		if e.guard == noGuard {
			return w.lands(cell, e.aim)
		}
		if cell != e.at {
			return false
		}
		guard := w.planner.Forecast.Guard(e.guard, tick+view.CoinFlight)
		return guard != nil && guard.Hears(e.aim.Center(), view.CoinReach-0.3) && w.carries(e.aim, guard.Place)
	}
}

// standsFor lists the cells from which Use would work an errand's object, and nothing nearer.
func (w *worker) standsFor(e errand) (stands []geom.Cell) {
	m := w.match
	for i := range 9 {
		cell := e.at.Add(geom.C(i%3-1, i/3-1))
		rival := func(p *prop.Prop) bool { return p.At != e.at && m.Props.Prompt(p, m.Thief) != "" }
		if m.InReach(cell.Center(), e.at.Center()) &&
			(e.action == useGoal || !slices.ContainsFunc(m.Props.Near(cell.Center(), cell.Center().Dist(e.at.Center())+0.05), rival)) {
			stands = append(stands, cell)
		}
	}
	return stands
}
