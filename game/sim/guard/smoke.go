package guard

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
)

// Smoke is the clouds that block the guards' sight, and who stands in them.
type Smoke struct {
	sys     *core.Systems
	scent   *scent
	clouds  view.Clouds
	inSmoke *fact.Key[bool]
	// inside lists those whose fact is set.
	inside, nearby []fact.ID
}

func newSmoke(v *Vocabulary, scent *scent) *Smoke {
	s := &Smoke{sys: v.Sys, scent: scent, inSmoke: fact.New[bool](v.Sys.Facts, "in_smoke")}
	core.Keep(v.Sys, &s.clouds)
	core.KeepSlice(v.Sys, &s.inside)
	v.Sys.Senses.AddOccluder(s)
	v.Flag("in_smoke", "It stands in the smoke of a bomb.", s.inSmoke.Get)
	v.Timed(TimedTask{Name: "cough", About: "Doubles over.", Activity: view.Coughing, Span: 20 * tenth})
	return s
}

// Clouds returns the smoke that there is.
func (s *Smoke) Clouds() view.Clouds { return s.clouds }

// Release makes a cloud, which also drowns the scent that led to it.
func (s *Smoke) Release(place geom.Vec) {
	copy(s.clouds[1:], s.clouds[:])
	s.clouds[0] = view.Cloud{Place: place, Until: s.sys.Now + view.SmokeSpan}
	clear(s.scent.trails)
}

// Clear implements [sense.Occluder].
func (s *Smoke) Clear(from, to geom.Vec) bool {
	for i := 0; i < len(s.clouds) && s.clouds[i].Until != 0; i++ { // The newest is first.
		middle, way := s.clouds[i].Place, to.Sub(from).Unit()
		along := geom.Clamp(middle.Sub(from).Dot(way), 0, from.Dist(to))
		if from.Add(way.Scale(along)).Dist(middle) < view.SmokeRadius {
			return false
		}
	}
	return true
}

func (s *Smoke) update() {
	s.nearby = s.nearby[:0]
	for i, cloud := range s.clouds {
		if s.sys.Now >= cloud.Until {
			s.clouds[i] = view.Cloud{}
			continue
		}
		first := len(s.nearby)
		s.nearby = s.sys.Nav.Near(cloud.Place, view.SmokeRadius, s.nearby)
		reached := slices.DeleteFunc(s.nearby[first:], func(id fact.ID) bool { return !s.sys.World.Clear(cloud.Place, s.sys.Place(id)) })
		s.nearby = s.nearby[:first+len(reached)]
	}
	for _, id := range s.inside {
		if !slices.Contains(s.nearby, id) {
			s.inSmoke.Remove(id)
		}
	}
	for _, id := range s.nearby {
		s.inSmoke.Set(id, true)
	}
	s.inside = append(s.inside[:0], s.nearby...)
}
