package prop

import (
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

func init() {
	builtIn[levels.Exit] = &Kind{Objective: true}
	builtIn[levels.Loot] = &Kind{Objective: true, Touch: func(s *Set, p *Prop, by User) {
		if s.Take(p, by, view.LootTaken); s.ExitOpen() {
			s.Sys.Cues.Add(view.Cue{Kind: view.ExitOpened, Place: p.Center()})
		}
	}}
	builtIn[levels.Key] = &Kind{Objective: true, Touch: func(s *Set, p *Prop, by User) {
		by.AddKey(p.Name)
		s.Take(p, by, view.KeyTaken)
	}}
	builtIn[levels.Coin] = &Kind{Touch: func(s *Set, p *Prop, by User) {
		by.AddCoin()
		s.Take(p, by, view.CoinTaken)
	}}
}

// ExitOpen reports whether there is an exit and all the loot is taken.
func (s *Set) ExitOpen() bool {
	exits, _ := s.Count(levels.Exit)
	loot, taken := s.Count(levels.Loot)
	return exits > 0 && taken == loot
}
