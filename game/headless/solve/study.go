package solve

import (
	"cmp"
	"slices"

	"tiptoe/ai/bitset"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

const (
	// meetReach is how near, in tiles, a guard with a clear line must come to have been met.
	meetReach = 8
	// Two close calls within momentGap are one.
	momentGap   = 5 * fact.Second
	mostMoments = 3
)

// Moment is a close call.
type Moment struct {
	Tick  fact.Tick `json:"tick"`
	At    [2]int32  `json:"at"`
	Guard int       `json:"guard"`
	// Meter is how full the guard's meter was, and Distance how many tiles off the guard.
	Meter    float32 `json:"meter"`
	Distance float32 `json:"distance"`

	guardName string
}

// danger weighs a full meter against a guard at arm's length.
func (m Moment) danger() float32 { return m.Meter + 0.1/max(m.Distance, 0.5) }

// Study gathers what a run shows of a level. Call Observe after each tick.
type Study struct {
	// Path[t] is where the player was after t ticks. The first tick's move stands for the start too.
	Path []geom.Vec
	// Keys lists the keys that were picked up.
	Keys []Tool
	// GuardsMet counts those who were ever within 8 tiles with a clear line.
	GuardsMet int

	met     bitset.Set
	moments []Moment
	nearby  []fact.ID
}

// Replay plays inputs in a new match, and returns what they showed and how the run stood.
func Replay(level *levels.Level, options sim.Options, inputs []sim.Controls) (*Study, view.Status, error) {
	m, err := sim.New(level, options)
	if err != nil {
		return nil, view.Status{}, err
	}
	study := new(Study)
	for _, controls := range inputs {
		m.Step(controls)
		study.Observe(m)
	}
	return study, m.Status(), nil
}

// Observe looks at the tick that a match has just run.
func (s *Study) Observe(m *sim.Match) {
	here := m.Thief.Place()
	if s.Path == nil {
		s.Path = append(s.Path, here)
	}
	s.Path, s.nearby = append(s.Path, here), m.Guards.Near(here, meetReach, s.nearby[:0])
	for _, id := range s.nearby {
		number := m.Guards.Number(id)
		if !m.World.Clear(here, m.Place(id)) {
			continue
		}
		if !s.met.Has(number) {
			s.met.Add(number)
			s.GuardsMet++
		}
		if !m.Guards.IsDown(id) && !m.Goals.IsFreed(id) {
			s.note(Moment{Tick: m.Now, At: [2]int32{here.Cell().X, here.Cell().Y}, Guard: number, Meter: m.Senses.Awareness(id), Distance: here.Dist(m.Place(id))})
		}
	}
	for _, cue := range m.Cues.Last() {
		if cue.Kind == view.KeyTaken {
			s.Keys = append(s.Keys, Tool{What: string(levels.Key), At: cue.Place.Cell(), Tick: m.Now})
		}
	}
}

func (s *Study) note(m Moment) {
	switch last := len(s.moments) - 1; {
	case last < 0 || m.Tick > s.moments[last].Tick+momentGap:
		s.moments = append(s.moments, m)
	case m.danger() > s.moments[last].danger():
		s.moments[last] = m
	}
}

// Tightest returns the few closest calls, in the order that they happened.
func (s *Study) Tightest() []Moment {
	moments := append([]Moment{}, s.moments...)
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Compare(b.danger(), a.danger()) })
	moments = moments[:min(len(moments), mostMoments)]
	slices.SortFunc(moments, func(a, b Moment) int { return cmp.Compare(a.Tick, b.Tick) })
	return moments
}

// Par is a fair time for a player who knows the level but not, as the solver does, the future: half as long again, in whole 5 s.
func Par(solved fact.Tick) fact.Tick {
	const grain = 5 * fact.Second
	return (solved*3/2 + grain - 1) / grain * grain
}
