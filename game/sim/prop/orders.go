package prop

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

func init() {
	builtIn[levels.OrderBoard] = &Kind{
		Forbidden: true,
		Prompt: func(s *Set, p *Prop, by User) string {
			if p.Off || !s.isIntruder(by) {
				return ""
			}
			return "Post a forged order"
		},
		Use: func(s *Set, p *Prop, by User) {
			p.Off, p.Slot = true, s.Sys.Roles.AddAnomaly(core.PostedOrder, fact.ID{}, p.Center())
			s.Sys.Cues.Add(view.Cue{Kind: view.OrderPosted, Place: p.Center(), Who: by.Body()})
		},
	}
}

// OrderedTo returns where the posted order with a slot sends its readers, if there is one.
func (s *Set) OrderedTo(slot fact.ID) (geom.Vec, bool) {
	for _, p := range s.Near(s.Sys.Poses.Of(slot).Place, 0) {
		if p.Kind == levels.OrderBoard && p.Slot == slot && !slot.IsZero() {
			return s.Destination(p), true
		}
	}
	return geom.Vec{}, false
}
