package prop

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/sense"
)

// falseAlarmDelay is the time that whoever sets a false alarm has to get away from it.
const falseAlarmDelay = 6 * fact.Second

func init() {
	builtIn[levels.AlarmPanel] = &Kind{
		Fixture: true, Forbidden: true, Underfoot: true,
		Prompt: func(s *Set, p *Prop, by User) string {
			switch {
			case !s.Sys.Targets.IsThief(by.Body()):
				return ""
			case p.Off:
				return "Call it off"
			}
			return "Set a false alarm"
		},
		Use: func(s *Set, p *Prop, by User) {
			cue := view.Cue{Kind: view.LampOff, Place: p.Center(), Who: by.Body()}
			if p.Off, p.Since = !p.Off, s.Sys.Now; p.Off {
				cue.Kind = view.AlarmSet
			}
			s.Sys.Cues.Add(cue)
		},
		Update: func(s *Set, p *Prop) {
			if sys := s.Sys; p.Off && sys.Now >= p.Since+falseAlarmDelay {
				p.Off = false
				sys.Alarm.Raise(p.Center(), fact.ID{}, sense.Trace{Thing: sys.Roles.NoiseSource, Time: sys.Now, Place: p.Center()})
			}
		},
	}
}
