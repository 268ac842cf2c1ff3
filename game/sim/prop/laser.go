package prop

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/sense"
)

func init() {
	builtIn[levels.Laser] = &Kind{
		Update: watchBeam, Forbidden: true,
		Prompt: func(_ *Set, p *Prop, _ User) string {
			if p.Off {
				return "Switch on"
			}
			return "Switch off"
		},
		Use: func(s *Set, p *Prop, by User) {
			cue := view.Cue{Kind: view.LampOn, Place: p.Center(), Who: by.Body()}
			if p.Off = !p.Off; p.Off {
				cue.Kind = view.LampOff
			}
			s.Sys.Cues.Add(cue)
		},
	}
}

// watchBeam raises the alarm, at most once a second, at whoever is in the beam.
func watchBeam(s *Set, p *Prop) {
	sys, along := s.Sys, geom.Heading(p.Facing)
	for _, target := range sys.Targets.Thieves {
		place := sys.Place(target.Body())
		ahead := place.Sub(p.Center()).Dot(along)
		touching := ahead > 0 && p.Center().Add(along.Scale(ahead)).Dist(place) < core.ThiefRadius
		if touching && !p.Off && sys.Now >= p.Since && target.Stance().Exposed && ahead < sys.World.Cast(p.Center(), along, p.Radius) {
			p.Since = sys.Now + fact.Second
			sys.Alarm.Raise(place, fact.ID{}, sense.Trace{Thing: target.Body(), Time: sys.Now, Place: place})
		}
	}
}
