package prop

import (
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

func init() {
	for kind, more := range map[levels.ThingKind]levels.Supplies{levels.SmokeBomb: {Smoke: 1}, levels.Wedge: {Wedges: 1}} {
		builtIn[kind] = &Kind{Touch: func(s *Set, p *Prop, by User) {
			by.AddSupplies(more)
			p.taken = true
			s.Sys.Cues.Add(view.Cue{Kind: view.SupplyTaken, Place: p.Center(), Who: by.Body(), Text: kind.Label()})
		}}
	}
}
