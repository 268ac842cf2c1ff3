package plan

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
	"tiptoe/world"
)

const (
	// slotSpan is the grain of time: two visits to a cell within one slot count as the same.
	slotSpan = 24
	// hideSpan is a wait in a hiding place, which cannot be left at once.
	hideSpan = 36
	// lookSpan is the time between a guard's looks, for which even a glimpse counts.
	lookSpan = 12
)

// node is the player at the middle of a cell at some tick, and how it got there.
type node struct {
	cell   geom.Cell
	tick   fact.Tick
	parent int32
	cost   int32
	// meter is the most that any guard's meter can hold by now.
	meter float32
	// still is how long it has stood here unseen, and stayed how long it has met a goal that takes time.
	still, stayed int16
	gait          view.Gait
	hidden        bool
}

// paces holds each gait's pace, and the ticks that it takes to the side and to the corner.
var paces = func() (all [view.Run + 1]struct {
	thief.Pace
	ticks [2]fact.Tick
},
) {
	for gait := range all {
		pace := thief.PaceOf(view.Gait(gait))
		all[gait].Pace = pace
		for i, length := range [...]float32{1, 1.4143} {
			all[gait].ticks[i] = fact.Tick(length*float32(fact.Second)/pace.Speed) + 1
		}
	}
	return all
}()

var drain = sense.DefaultMeter().Drain

// directions has the sides before the corners.
var directions = [...]geom.Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

func stepTicks(direction int, gait view.Gait) fact.Tick { return paces[gait].ticks[direction/4] }

// canStep reports whether the map allows a step, which cuts no corner.
func (p *Planner) canStep(from, by geom.Cell) bool {
	g, to := p.ground, from.Add(by)
	if by.X == 0 || by.Y == 0 {
		return g.all.Walkable(to) && p.bounds.Contains(to.Center())
	}
	for _, cell := range [...]geom.Cell{to, {X: from.X, Y: to.Y}, {X: to.X, Y: from.Y}} {
		if g.shut.Tile(cell) != world.Floor || g.inBeam(cell) {
			return false
		}
	}
	return g.shut.Tile(from) == world.Floor && p.bounds.Contains(to.Center())
}

// move returns where a step leads, and the risk that it runs. A fatal risk forbids it.
func (p *Planner) move(from *node, direction int, gait view.Gait) (node, risk) {
	g := p.ground
	to := node{cell: from.cell.Add(directions[direction]), tick: from.tick + stepTicks(direction, gait), gait: gait}
	if g.inBeam(to.cell) {
		return to, risk{fatal: true, cause: Beam}
	}
	me := presence{stance: core.Stance{Gait: gait, Moving: true}, noise: paces[gait].StepReach + hearingMargin, door: -1}
	if g.shut.Tile(from.cell) == world.Door {
		me.door = g.doorAt[from.cell]
	}
	if g.shut.Tile(to.cell) == world.Door {
		me.door, me.noise = g.doorAt[to.cell], paces[gait].DoorReach+hearingMargin
		// A door that a guard has opened stays open once a body reaches into it.
		const reachesIn = 12
		if !g.keyed.Walkable(to.cell) && (!p.Forecast.at(from.tick).open.Has(me.door) || !p.Forecast.at(from.tick+reachesIn).open.Has(me.door)) {
			return to, risk{fatal: true, cause: Lock}
		}
	}
	met := p.pass(from, &to, &me)
	return to, met
}

// wait returns the player a little later in the same cell: crouching or upright, whichever draws less notice, or else in hiding.
func (p *Planner) wait(from *node) (to node, met risk) {
	if !from.hidden {
		first, second := view.Sneak, view.Walk
		if from.gait == view.Walk && (p.match.Thief.Uniform != "" || from.still > 0) {
			first, second = second, first
		}
		if to, met = p.stand(from, first); met.fatal || met.rate > 0 {
			if other, less := p.stand(from, second); !less.fatal && (met.fatal || less.rate < met.rate) {
				to, met = other, less
			}
		}
	}
	if from.hidden || (met.fatal || met.rate > 0) && p.ground.hidingPlaces[from.cell] {
		to, met = node{cell: from.cell, tick: from.tick + hideSpan, gait: view.Sneak, hidden: true, meter: drained(from.meter, hideSpan)}, risk{}
	}
	if met.rate == 0 {
		to.still = from.still + int16(to.tick-from.tick)
	}
	return to, met
}

func (p *Planner) stand(from *node, gait view.Gait) (node, risk) {
	to, me := node{cell: from.cell, tick: from.tick + slotSpan, gait: gait}, presence{stance: core.Stance{Gait: gait}, door: -1}
	if p.ground.shut.Tile(from.cell) == world.Door {
		me.door = p.ground.doorAt[from.cell]
	}
	met := p.pass(from, &to, &me)
	return to, met
}

func drained(meter float32, ticks fact.Tick) float32 {
	return geom.Positive(meter - geom.Mul(drain, float32(ticks))/float32(fact.Second))
}

// pass looks at the middle and the end of a step, and sets the meter that it ends with.
func (p *Planner) pass(from, to *node, me *presence) (worst risk) {
	half := (to.tick - from.tick) / 2
	to.meter = from.meter
	for i, share := range [...]float32{0.5, 1} {
		me.place, me.tick = from.cell.Center().Lerp(to.cell.Center(), share), to.tick-fact.Tick(1-i)*half
		met := p.riskOf(me)
		if met.rate == 0 {
			to.meter = drained(to.meter, half)
		} else {
			to.meter += geom.Mul(met.rate, float32(max(half, lookSpan-2))) / float32(fact.Second)
			met.fatal = to.meter > p.style.Meter
		}
		if met.fatal {
			return met
		}
		if met.rate > worst.rate {
			worst = met
		}
	}
	return worst
}

// getsAway reports whether the player could stay out of trouble after arriving at a goal and doing what it asks.
func (p *Planner) getsAway(at node, goal *Goal) bool {
	if before := p.conspicuousUntil; goal.Deed {
		p.conspicuousUntil = at.tick + thief.CaughtAtIt
		defer func() { p.conspicuousUntil = before }()
	}
	return p.survives(at)
}

// survives reports whether the player could stay out of trouble for a while from a node on.
func (p *Planner) survives(from node) bool {
	const span, mostTries = 4 * fact.Second, 400
	type visit struct {
		cell geom.Cell
		slot fact.Tick
	}
	tried, todo := map[visit]bool{}, []node{from}
	add := func(to node, met risk) {
		if at := (visit{to.cell, to.tick / slotSpan}); !met.fatal && !tried[at] {
			tried[at], todo = true, append(todo, to)
		}
	}
	for ; len(todo) > 0 && len(tried) < mostTries; p.work(nodeWork) {
		at := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; at.tick >= from.tick+span {
			return true
		}
		for direction, by := range directions {
			if p.canStep(at.cell, by) {
				add(p.move(&at, direction, view.Walk))
				add(p.move(&at, direction, view.Sneak))
			}
		}
		add(p.wait(&at))
	}
	return false
}
