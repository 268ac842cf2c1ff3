package prop

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// DarkLamp is the role of a lamp that is out.
const DarkLamp = core.Role(levels.Lamp)

func init() {
	builtIn[levels.Lamp] = &Kind{
		Forbidden: true,
		Place:     func(s *Set, p *Prop) { p.lamp = s.Sys.World.AddLamp(p.Center(), p.Radius) },
		Remove:    func(s *Set, p *Prop) { s.Sys.World.RemoveLamp(p.lamp) },
		Prompt: func(_ *Set, p *Prop, _ User) string {
			if p.Off {
				return "Light"
			}
			return "Put out"
		},
		Use: func(s *Set, p *Prop, by User) { switchLamp(s.Sys, p, by.Body()) },
	}
}

func switchLamp(sys *core.Systems, p *Prop, by fact.ID) {
	cue := view.Cue{Kind: view.LampOn, Place: p.Center(), Who: by}
	sys.Facts.Remove(p.Slot)
	if p.Slot, p.Off = (fact.ID{}), !p.Off; p.Off {
		p.Slot, cue.Kind = sys.Roles.AddAnomaly(DarkLamp, fact.ID{}, p.Center()), view.LampOff
		if sys.Roles.Peek(by) == core.Player {
			sys.Tally.Lamps++
		}
	}
	sys.World.SetLit(p.lamp, !p.Off)
	sys.Cues.Add(cue)
}

// Relight has somebody light the lamp that has a slot, and reports whether there is one.
func (s *Set) Relight(slot, by fact.ID) bool {
	for _, p := range s.Near(s.Sys.Poses.Of(slot).Place, 0) {
		if p.Kind == levels.Lamp && p.Off && p.Slot == slot && p.unpowered == 0 {
			switchLamp(s.Sys, p, by)
			return true
		}
	}
	return false
}
