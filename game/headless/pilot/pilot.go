// Package pilot plays a match through its ordinary controls, for the bench and for tests.
package pilot

import (
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
	"tiptoe/game/sim"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
)

// Pilot steers the player along shortest routes that need no key it lacks.
type Pilot struct {
	match *sim.Match
	// grid is the pilot's own, so that its searches cost the guards nothing.
	grid      *route.Grid
	waypoints []geom.Cell
	next      int
	keys      int
}

// New returns a pilot for a match that has a player.
func New(m *sim.Match) *Pilot {
	return &Pilot{match: m, grid: route.NewGrid(m.Origin().Unlocked())}
}

// HeadFor plans a route to a cell, and reports whether there is one.
func (p *Pilot) HeadFor(goal geom.Cell) (found bool) {
	p.useKeys()
	p.next = 0
	p.waypoints, _, found = p.grid.Find(p.place().Cell(), goal, p.waypoints[:0])
	return found
}

func (p *Pilot) useKeys() {
	if p.keys == len(p.match.Thief.Keys) {
		return
	}
	p.keys = len(p.match.Thief.Keys)
	for _, thing := range p.match.Origin().Things {
		if thing.Locked() {
			p.grid.Set(thing.At, p.match.Thief.HasKey(thing.Name))
		}
	}
}

// Arrived reports whether the route is at its end.
func (p *Pilot) Arrived() bool { return p.next >= len(p.waypoints) }

// Steer returns the controls for the next tick of the route.
func (p *Pilot) Steer(gait view.Gait) sim.Controls {
	const closeEnough = 0.12
	for !p.Arrived() && p.waypoints[p.next].Center().Dist(p.place()) < closeEnough {
		p.next++
	}
	if p.Arrived() {
		return sim.Controls{Gait: gait}
	}
	return thief.Toward(p.waypoints[p.next].Center().Sub(p.place()), gait)
}

func (p *Pilot) place() geom.Vec { return p.match.Place(p.match.Thief.ID) }
