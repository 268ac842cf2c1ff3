package pilot

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// longestSprint is when a sprint that has neither won nor lost is given up.
const longestSprint = 10 * 60 * fact.Second

// Errands steers the player to the nearest goal that it can reach, or else to a key, and does what the goal asks. It ignores the guards.
type Errands struct {
	pilot *Pilot
	// rethink is when to choose again.
	rethink fact.Tick
	goals   []view.Goal
}

// NewErrands returns the errands of a match that has a player.
func NewErrands(m *sim.Match) *Errands { return &Errands{pilot: New(m)} }

// Controls returns the controls for the next tick, at a gait.
func (e *Errands) Controls(gait view.Gait) sim.Controls {
	m, here := e.pilot.match, e.pilot.place()
	e.goals = slices.DeleteFunc(m.Goals.Open(e.goals[:0]), func(g view.Goal) bool { return g.Optional })
	for _, g := range e.goals {
		switch gap := g.Place.Dist(here); {
		case g.Use && gap <= g.Reach && m.InReach(here, g.Place):
			return sim.Controls{Gait: gait, Use: true}
		case g.Kind == levels.Tail && gap <= g.Reach/2 && m.World.Clear(here, g.Place):
			return sim.Controls{Gait: gait}
		}
	}
	if e.pilot.Arrived() || m.Now >= e.rethink {
		e.choose()
	}
	return e.pilot.Steer(gait)
}

func (e *Errands) choose() {
	m, here := e.pilot.match, e.pilot.place()
	var keys []view.Goal
	for _, p := range m.Props.All(levels.Key) {
		if !p.Taken() && !m.Thief.HasKey(p.Name) {
			keys = append(keys, view.Goal{Place: p.Center()})
		}
	}
	for _, places := range [][]view.Goal{e.goals, keys} {
		slices.SortStableFunc(places, func(a, b view.Goal) int { return cmp.Compare(a.Place.DistSq(here), b.Place.DistSq(here)) })
		for _, g := range places {
			if !e.pilot.HeadFor(g.Place.Cell()) {
				continue
			}
			if e.rethink = m.Now + longestLeg; !g.Guard.IsZero() {
				e.rethink = m.Now + fact.Second
			}
			return
		}
	}
}

// Sprint runs a level blindly, from goal to goal, and returns how that ends. goOn, if set, is asked before each tick.
func Sprint(level *levels.Level, options sim.Options, goOn func() bool) (view.Outcome, error) {
	m, err := sim.New(level, options)
	if err != nil {
		return view.Outcome{}, err
	}
	return SprintMatch(m, goOn), nil
}

// SprintMatch is Sprint from where a match stands.
func SprintMatch(m *sim.Match, goOn func() bool) view.Outcome {
	for errands := NewErrands(m); m.Thief.Playing() && m.Now < longestSprint && (goOn == nil || goOn()); {
		m.Step(errands.Controls(view.Run))
	}
	return m.Status().Outcome()
}
