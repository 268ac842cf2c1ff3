package pilot

import (
	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
)

const (
	longestLeg = 20 * fact.Second
	// wander is how far, in tiles, a leg goes that is not toward a guard.
	wander = 40
	tries  = 16
)

// Tour runs the player about the level, by turns at some guard and to some
// place, so that it is sure to be seen and heard.
type Tour struct {
	pilot  *Pilot
	dice   dice.Source
	legs   int
	legEnd fact.Tick
}

// NewTour returns the tour that the match's seed gives.
func NewTour(m *sim.Match) *Tour { return &Tour{pilot: New(m), dice: dice.New(m.Seed, tries)} }

// Controls returns the controls for the next tick.
func (t *Tour) Controls() sim.Controls {
	if m := t.pilot.match; t.pilot.Arrived() || m.Now >= t.legEnd {
		t.legs++
		t.legEnd = m.Now + longestLeg
		for try := range tries {
			if t.pilot.HeadFor(t.somewhere(t.legs%2 == 1 && try < tries/2)) {
				break
			}
		}
	}
	return t.pilot.Steer(view.Run)
}

func (t *Tour) somewhere(atGuard bool) geom.Cell {
	m := t.pilot.match
	if atGuard && m.Guards.Count() > 0 {
		guard, _ := m.Guards.View(t.dice.Intn(m.Guards.Count()))
		return guard.Place.Cell()
	}
	here := t.pilot.place().Cell()
	width, height := m.World.Size()
	return geom.C(
		t.dice.Between(max(0, int(here.X)-wander), min(width-1, int(here.X)+wander)),
		t.dice.Between(max(0, int(here.Y)-wander), min(height-1, int(here.Y)+wander)))
}
